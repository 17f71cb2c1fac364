#pragma once

#include "core/plan/plan.h"

constexpr char PythonPackage[] = "python";

// How a setup of wheels gets a Python environment of its own.
struct EnvironmentRecipe
{
    QString folder;
    QStringList command;
    SystemChanges needed = {};
};

// With the venv module where it works, else with uv or conda, which can also fetch a Python.
Result<EnvironmentRecipe> environmentRecipe(const QString &prefix, const Machine &machine,
                                            const Choice &choice);
// Runs the command unless the environment works, and so also finishes or rebuilds one.
PlannedPackage environmentPackage(const Setup &setup, const QStringList &command);
void replaceEnvironmentPackage(Plan &plan, const QStringList &command);
QStringList creationCommandOf(const PlannedPackage &environment);
