#pragma once

#include "core/machine/sysroot.h"
#include "core/plan/installoptions.h"

#include <QCommandLineParser>

// The options that the command line and the window have in common.

using Options = QList<QCommandLineOption>;

Options sysrootOption();
Options wishOptions();
Options installOptions();

Result<Sysroot> readSysroot(const QCommandLineParser &parser);
Result<Wishes> readWishes(const QCommandLineParser &parser);
Result<InstallOptions> readInstallOptions(const QCommandLineParser &parser);
// Finds the mistakes for which no machine is needed.
Result<> checkOptions(const QCommandLineParser &parser);
// Empty if the option is absent.
Result<std::optional<int>> readNumber(const QCommandLineParser &parser, const QString &name,
                                      int least, int most);
// An option that is given must have a value, or an unset shell variable would pass unnoticed.
Result<> parseArguments(QCommandLineParser &parser, const QStringList &arguments,
                        const Options &options);

// For help texts, which are shown at once and never stored.
inline QString tr(const char *text)
{
    return QCoreApplication::translate("CommandLine", text);
}
