#pragma once

#include <QString>

// Whether the file system that the path is on, or would be made on, has less room than this, or
// none for further files. The default allows for what a failed write has given back.
bool isDiskFull(const QString &path, qint64 leastBytes = 256 << 10);
