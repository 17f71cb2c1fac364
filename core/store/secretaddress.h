#pragma once

#include "core/base/json.h"

// A plan shows an address with *** for its secrets. The real one is in a single file that only its
// owner can read, from which the installer takes it.

// Masks the login, the query, and what looks like a token in the path.
QString withoutSecrets(const QString &address);
// The same, and adds the address to the map if it had any.
QString hideSecrets(const QString &address, StringMap &secretAddresses);

QString secretAddressesFile(const QString &prefix);
// Adds to those of earlier installs, which a repair still needs.
Result<> saveSecretAddresses(const QString &prefix, const StringMap &secretAddresses);
