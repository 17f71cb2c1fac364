#pragma once

#include "backup.h"
#include "manifest.h"

#include <functional>

// Whether the user has agreed to have this file of theirs overwritten. It gets an absolute path.
using Consent = std::function<bool(const QString &file)>;

// Moves a staged tree into the prefix, and drops what only the package's earlier version had. The
// package counts as installed once the caller has saved the manifest that is returned. Safe to
// repeat after being killed at any point.
//
// A file of the user's that is in the way goes to the backup. Without consent for it, the merge
// fails with "file-conflict" before it has changed anything.
Result<Manifest> mergeIntoPrefix(const QString &staged, const QString &prefix, Manifest manifest,
                                 const Consent &hasConsent, const Backup &backup);
// Removes the files that no other package has too, and then the manifest. Edited files stay.
Result<> removeFromPrefix(const QString &prefix, const QString &package);
// For a package that is about to be replaced or removed: copies its files to the backup, unless
// the cache has its archive to bring it back from.
Result<> backUpUnlessArchived(const QString &prefix, const QString &package, const Backup &backup);
