#pragma once

#include "filetree.h"

// The files that the packages which we installed into a Python environment have there, by each
// wheel's RECORD and each conda package's file list, as far as they are unchanged. The user's own
// packages do not count. `environment` is "" or "env/", and the result is relative to the prefix
// too; `components` are the ids of those that were installed.
QList<FileEntry> filesOfOurDistributions(const QString &prefix, const QString &environment,
                                         const QStringList &components);
