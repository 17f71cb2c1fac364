#pragma once

#include "core/plan/plan.h"

// How a setup of wheels gets a Python environment of its own.
struct EnvironmentRecipe
{
    QString folder;
    QStringList command;
    SystemChanges needed = {};
};

// With the venv module where it works, else with uv or conda, which can also fetch a Python.
// `existing` is the folder of the environment that the setup has, if any; it stays there.
Result<EnvironmentRecipe> environmentRecipe(const QString &prefix, const Machine &machine,
                                            const Choice &choice, const QString &existing);
// Runs the command unless the environment works, and so also finishes or rebuilds one.
PlannedPackage environmentPackage(const Setup &setup, const QStringList &command);
// For a stored plan whose Python is gone.
Result<> remakeEnvironment(Plan &plan, const Machine &machine, const Result<Choice> &choice);
