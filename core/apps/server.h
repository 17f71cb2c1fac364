#pragma once

#include "core/machine/machine.h"
#include "core/store/installedapplication.h"
#include "core/store/runningapplication.h"
#include "preferences.h"

struct StartedServer
{
    RunningApplication running;
    QList<Text> notices = {};
};

// Starts it on loopback unless it runs already, and blocks until it answers. Cancelling only ends
// the wait.
Result<StartedServer> startServer(const InstalledApplication &application,
                                  const AppPreferences &preferences, const Catalogue &catalogue,
                                  const Machine &machine, const std::function<bool()> &isCancelled);
bool answers(const RunningApplication &running);
