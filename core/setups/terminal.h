#pragma once

#include "core/store/setup.h"

#include <QProcessEnvironment>

// Starts the desktop's terminal, with the setup active or as told.
Result<> openTerminal(const Setup &setup);
Result<> openTerminal(const QString &folder, const QProcessEnvironment &environment);
