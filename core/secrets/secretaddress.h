#pragma once

#include "core/base/json.h"

// An address as plans, events and messages show it: with *** for its login, its query, and what
// looks like a token in its path. Unlike withSecretsMasked(), the result is still an address, so it
// can stand for the real one in a command.
QString withoutSecrets(const QString &address);
// The same, and adds the address to the map if it had any.
QString hideSecrets(const QString &address, StringMap &secretAddresses);
