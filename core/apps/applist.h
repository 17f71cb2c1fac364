#pragma once

#include "core/catalogue/catalogue.h"
#include "core/store/installedapplication.h"
#include "core/store/runningapplication.h"
#include "preferences.h"

enum class AppState { NotInstalled, Installed, Stopped, Starting, Running, Damaged };
constexpr auto idsOf(AppState)
{
    return std::array{"not-installed", "installed", "stopped", "starting", "running", "damaged"};
}
Text describe(AppState state);

struct AppEntry
{
    QString id;
    Text name;
    Text purpose;
    AppState state = AppState::NotInstalled;
    bool isOurs = true; // to install, start and stop
    QString version = {};
    std::optional<InstalledApplication> installed = {};
    std::optional<RunningApplication> running = {};
    bool canRollBack = false;
    AppPreferences preferences = {};
};

// Those with a recipe, those that are installed, and ollama. Without a prefix, of any setup.
// Blocks.
QList<AppEntry> listApplications(const Catalogue &catalogue, const QString &prefix = {});
// Takes an id or a name as people type it.
Result<QString> applicationNamed(const QString &typed, const QList<AppEntry> &known);
QJsonObject toJson(const AppEntry &entry);
