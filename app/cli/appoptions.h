#pragma once

#include "command.h"

#include "core/apps/preferences.h"

Options preferenceOptions();
// The stored ones, under those on the command line.
Result<AppPreferences> readPreferences(const QCommandLineParser &parser, const QString &id);
Result<> keepPreferences(const QCommandLineParser &parser, const QString &id);
