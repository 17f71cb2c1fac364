#pragma once

#include "core/model/systemchange.h"

// Refuses every argument outside the lists in allowed.cpp.
Result<> validate(const SystemChange &change);
// The reverse of toArguments(), with every change validated.
Result<SystemChanges> changesFromArguments(const QStringList &arguments);
