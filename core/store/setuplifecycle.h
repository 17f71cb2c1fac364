#pragma once

#include "backup.h"
#include "manifest.h"
#include "setup.h"

// The steps by which a folder becomes a setup. Each is safe to repeat.

// Marks the folder as ours and lists it, without making it the current setup.
Result<> claimPrefix(const Setup &setup);

// Components and their folders that an earlier install added are still there.
void keepEarlierParts(Setup &setup, const Setup &earlier);

enum class EarlierParts { Kept, Replaced };
// Completes the record with what was really installed, and writes the activation scripts. A script
// that the user has edited goes to the backup.
Result<> finishSetup(Setup &setup, EarlierParts earlier = EarlierParts::Kept,
                     const std::optional<Backup> &backup = {});

// For a setup whose wheels are in the cache, and not yet installed.
Result<> recordDownloadedSetup(Setup &setup);
Result<> makeCurrent(const QString &prefix);

// Replaces the setup's workaround, in its record and its activation scripts.
Result<> setWorkaround(const QString &prefix, const StringMap &variables);
