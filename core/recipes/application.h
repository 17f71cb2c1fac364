#pragma once

#include "core/base/enumids.h"
#include "core/base/json.h"
#include "core/base/version.h"
#include "targetset.h"

// The [application] table of a recipe: how an installed program is started and checked. Each
// install keeps a copy, so that an earlier version is still started in its own way.
// docs/applications.md has the keys.

// Arguments for some starts only. Every condition that is set must hold.
struct LaunchFlags
{
    enum class Mode { Always, Gpu, Cpu, Model, NoModel };

    QStringList arguments;
    Mode mode = Mode::Always;
    TargetSet anyTarget;
    QString finding;     // the id of a known fault that the machine has
    QString unlessGiven; // the start of the user's arguments that would contradict these

    bool isAdvice() const { return !anyTarget.isEmpty() || !finding.isEmpty(); }
};
constexpr auto idsOf(LaunchFlags::Mode)
{
    return std::array{"always", "gpu", "cpu", "model", "no-model"};
}

// One build of a ggml program. Of those with the same id, the first that suits is installed.
struct Backend
{
    QString id;
    QString recipe; // the application's own, unless it names another
    QString title;  // also what the names of its devices start with
    QString library;
    QStringList libraryFolders; // in the base's site-packages

    QString channel;
    VersionRange rocm;
    VersionRange glibc;
    TargetSet targets;
};

// A model that the program downloads when it is first used.
struct NamedModel
{
    QString id;
    QString file;
    int megabytes = 0;
};

struct Application
{
    QString id;
    QString title;
    QString version;
    Text summary;

    QStringList command;
    QList<LaunchFlags> flags;
    int port = 0; // the usual one; none for a program that turns a file into text
    QString readyPath;
    QString pagePath;
    QString tokenVariable;

    QStringList dataFolders;
    QStringList examples;
    QStringList requirementFiles;
    QStringList runTimeNeeds;
    QList<Backend> backends;
    QList<NamedModel> models;
    QString check; // a Python module; a program with back ends needs none

    bool isServer() const { return port != 0; }
};

// Without its id, title and version, which are the recipe's.
Application readApplication(const Fields &fields);
// From an object with those three, and the table as "application".
Application applicationFromJson(const QJsonObject &json);
