#pragma once

#include "core/machine/machine.h"
#include "core/store/installedapplication.h"
#include "preferences.h"

// For an application that is no server, and turns a file into text. These block.

struct Transcript
{
    QString text;
    QString file; // where it is kept, among the user's data
};

// The chosen one, or else the recipe's first.
Result<NamedModel> modelToUse(const Application &application, const AppPreferences &preferences);
// If not, the user has to agree to the download first.
bool isDownloaded(const NamedModel &model, const QString &id, const AppPreferences &preferences);

Result<Transcript> transcribe(const InstalledApplication &application, AppPreferences preferences,
                              const QString &input, const Catalogue &catalogue,
                              const Machine &machine, const std::function<bool()> &isCancelled);
