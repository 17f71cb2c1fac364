#pragma once

#include "app/options.h"

enum ExitStatus { Success = 0, Failure = 1, BadUsage = 2 };

struct CliCommand
{
    QString name;
    QString arguments; // as the help shows them; empty if it takes none
    QString summary;
    Options options;
    // An error is printed by the caller, which also chooses the exit status for it.
    Result<ExitStatus> (*run)(const QCommandLineParser &parser);
};

CliCommand detectCommand();
CliCommand recommendCommand();
// install, and the commands that steer a run and keep what it built.
QList<CliCommand> installCommands();
// verify, and the commands that look closer at an install.
QList<CliCommand> checkCommands();
CliCommand diagnoseCommand();
CliCommand bundleCommand();
CliCommand monitorCommand();
CliCommand appsCommand();
CliCommand setupsCommand();
CliCommand execCommand();
CliCommand containerCommand();
CliCommand systemCommand();
CliCommand catalogueCommand();

QList<CliCommand> allCommands();
Options commonOptions();

inline QCommandLineOption yesOption()
{
    return {{"y", "yes"}, tr("Do not ask for confirmation.")};
}

// Whether the user agrees, through --yes or when asked.
Result<bool> hasConsent(const QCommandLineParser &parser, const QString &question);
// Asks only if the file exists.
Result<bool> mayReplace(const QCommandLineParser &parser, const QString &path);
// The first argument, which must be one of the verbs; without one, the first verb.
Result<QString> readVerb(const QCommandLineParser &parser, const QStringList &verbs);
