#pragma once

#include "command.h"

#include "core/apps/applist.h"

// The verbs of "apps" that need no plan.

struct AppCall
{
    const QCommandLineParser &parser;
    Catalogue catalogue;
    QString id;
    QString prefix;    // empty for whichever setup has it
    QStringList words; // behind its name
};

Result<ExitStatus> listApps(const AppCall &call);
Result<ExitStatus> startApp(const AppCall &call);
Result<ExitStatus> openApp(const AppCall &call);
Result<ExitStatus> stopApp(const AppCall &call);
Result<ExitStatus> printAppLog(const AppCall &call);
Result<ExitStatus> checkApp(const AppCall &call);
Result<ExitStatus> rollBackApp(const AppCall &call);
Result<ExitStatus> setAppPreferences(const AppCall &call);
Result<ExitStatus> execInApp(const AppCall &call);
Result<ExitStatus> transcribeWithApp(const AppCall &call);
Result<ExitStatus> measureApp(const AppCall &call);
Result<ExitStatus> printModelFit(const AppCall &call);
