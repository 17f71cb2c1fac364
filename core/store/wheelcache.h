#pragma once

#include "wheelrecord.h"

// resources/wheels keeps each download here once, in a folder that is named for its SHA-256 hash.
QString wheelCacheFolder();
// Whether or not it is there; empty for a wheel whose file is not on record.
QString cachedFileOf(const RecordedWheel &wheel);
// Of the wheels in the cache whose file names are accepted.
qint64 cachedWheelBytes(const std::function<bool(const QString &)> &accepts);
// Moves in those of the record's wheels that lie in the folder. Their hashes must have been
// checked.
Result<> adoptWheels(const WheelRecord &record, const QString &folder);
