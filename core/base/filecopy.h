#pragma once

#include "result.h"

// A name in the same folder that nothing has, for a file that is renamed to `path` once complete.
QString temporaryNameBeside(const QString &path);

// Both keep the file's time and permissions, and a link stays a link. What is at `to` is replaced
// in one step, so that no program finds half a file there.
Result<> copyFile(const QString &from, const QString &to);
// Also across file systems.
Result<> moveFile(const QString &from, const QString &to);

// Whether two files hold the same bytes, or two links lead to the same place.
bool haveSameContents(const QString &one, const QString &other);
