#pragma once

#include "core/secrets/secretaddress.h"

// The real addresses behind those that a plan shows with ***. They are in a single file that only
// its owner can read, from which the installer takes them.

QString secretAddressesFile(const QString &prefix);
StringMap loadSecretAddresses(const QString &prefix);
// Adds to those of earlier installs, which a repair still needs.
Result<> saveSecretAddresses(const QString &prefix, const StringMap &secretAddresses);
