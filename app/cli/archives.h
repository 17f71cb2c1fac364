#pragma once

#include "command.h"

// The verbs of `setups` that work with a build's archives.

Result<ExitStatus> showHistory(const QCommandLineParser &parser, const QString &prefix);
Result<ExitStatus> rollBackToPoint(const QCommandLineParser &parser, const QString &prefix);
Result<ExitStatus> saveExport(const QCommandLineParser &parser, const QString &prefix,
                              const QString &file);
Result<ExitStatus> importSetup(const QCommandLineParser &parser, const QString &file);
