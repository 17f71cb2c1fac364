#pragma once

#include "core/machine/machine.h"
#include "core/store/installedapplication.h"
#include "preferences.h"

#include <QProcessEnvironment>

// How an application is run for this user on this machine.
struct Invocation
{
    QStringList command;
    QProcessEnvironment environment;
    QString folder;
    QString backend;
    QList<Text> notices;
};

// Makes its data folders. `values` has those variables of its command that differ each time. Fails
// rather than let a program that wants a GPU fall back to the CPU. Blocks.
Result<Invocation> invocationOf(const InstalledApplication &application,
                                const AppPreferences &preferences, StringMap values,
                                const Catalogue &catalogue, const Machine &machine);

// The cause in a program's output, or else its last lines.
Error explainEnd(const QString &code, const Text &what, const QStringList &output,
                 const Catalogue &catalogue, const Machine &machine);
Error errorOf(const Finding &finding);
