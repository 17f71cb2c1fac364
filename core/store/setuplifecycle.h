#pragma once

#include "manifest.h"
#include "setup.h"

// The steps by which a folder becomes a setup. Each is safe to repeat.

// Marks the folder as ours and lists it, without making it the current setup.
Result<> claimPrefix(const Setup &setup);

// For installers that write to the prefix themselves: what appears between the two calls is theirs.
// The snapshot outlives a failed attempt, so that the files of that attempt count too.
Result<> rememberExistingFiles(const QString &prefix, const QString &snapshotFile);
Result<> recordNewFiles(const QString &prefix, const QString &snapshotFile, Manifest manifest);

// Components and their library folders that an earlier install added are still there.
void keepEarlierParts(Setup &setup, const Setup &earlier);

enum class EarlierParts { Kept, Replaced };
// Completes the record with what was really installed, writes the activation scripts, and only
// then makes the setup the current one.
Result<> finishSetup(Setup &setup, EarlierParts earlier = EarlierParts::Kept);

// Replaces the setup's workaround, in its record and its activation scripts.
Result<> setWorkaround(const QString &prefix, const StringMap &variables);
