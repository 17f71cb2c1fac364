#pragma once

#include "result.h"

// Plans and logs hold addresses, variables and whatever a tool printed, so they are for their
// owner alone.

// Also closes a folder that exists to other users. The folders above it are made as usual.
Result<> makePrivateFolder(const QString &path);
// For a file inside such a folder, so that a copy of it is private too.
void makePrivate(const QString &file);
