#pragma once

#include "core/plan/plannedchange.h"

// Puts a Python environment of the user's back as it was before we installed into it. That takes
// only its backup folder, and so works without a network, and after the setup has been removed.
struct EnvironmentUndo
{
    QString environment;
    QList<PlannedChange> changes;
};

// All of these block. What is typed names a setup, or else the environment itself.
Result<EnvironmentUndo> planEnvironmentUndo(const QString &typed);
// The setups that used the environment become unfinished.
Result<> undoEnvironment(const EnvironmentUndo &undo);
