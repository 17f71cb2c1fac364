#pragma once

#include "core/recipes/application.h"

// An application's entry in the desktop's menu. It opens the window, which starts the application
// and shows what goes wrong. Both leave alone a file that is not as we wrote it.

Result<> installMenuEntry(const Application &application);
Result<> removeMenuEntry(const QString &id);
