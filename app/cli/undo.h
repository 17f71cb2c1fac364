#pragma once

#include "command.h"

// "setups undo".
Result<ExitStatus> undoEnvironmentChanges(const QCommandLineParser &parser, const QString &typed);
