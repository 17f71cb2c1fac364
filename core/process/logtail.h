#pragma once

#include <QString>

// Follows a growing log. A reader that falls behind skips to the end, so that each step is cheap
// however fast the log grows.
struct LogTail
{
    QString path;
    quint64 fileId = 0;
    qint64 offset = 0;

    QStringList newLines = {}; // whole and printable
    bool hasGap = false;       // what was read before no longer leads up to these lines

    [[nodiscard]] LogTail advanced() const;
};

// Printable, and as on a terminal only what follows the last carriage return.
QString shownLogLine(const QString &line);
