#pragma once

#include "filetree.h"

// The files of the packages that we installed into a Python environment, by each wheel's RECORD and
// each conda package's file list, as far as they are unchanged. `environment` is "" or "env/", and
// the result is relative to the prefix too. If an in-place step made the environment, what it came
// with counts as well.
QList<FileEntry> filesOfOurWheels(const QString &prefix, const QString &environment,
                                  bool isMadeByUs);
