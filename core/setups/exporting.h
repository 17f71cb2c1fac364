#pragma once

#include "core/store/setup.h"

enum class ExistingFile { Refused, BackedUp };

// Saves a finished build as one file, for another machine. Returns where the file that had this
// name is kept now; nothing if there was none. Blocks.
Result<QString> exportSetup(const Setup &setup, const QString &file, ExistingFile existing);
