#pragma once

#include "core/base/result.h"

#include <QProcessEnvironment>

// Replaces this process with the command. Returns only if that fails.
Error replaceProcess(const QStringList &command, const QProcessEnvironment &environment);
