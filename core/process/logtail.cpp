#include "logtail.h"

#include "core/base/lists.h"
#include "core/base/words.h"

#include <QFile>

#include <sys/stat.h>

LogTail LogTail::advanced() const
{
    constexpr qint64 MostBytes = 32 << 10;
    LogTail next{path, fileId, offset};
    QFile file(path);
    struct stat status = {};
    if (!file.open(QIODevice::ReadOnly) || ::fstat(file.handle(), &status) != 0)
        return next;

    next.fileId = status.st_ino;
    const qint64 known = next.fileId == fileId && offset <= status.st_size ? offset : 0;
    const qint64 start = std::max<qint64>(known, status.st_size - MostBytes);
    next.hasGap = start != offset || next.fileId != fileId;
    file.seek(start);
    QByteArray bytes = file.read(MostBytes);
    // An unfinished line waits for its end, unless it fills the whole piece.
    if (const qsizetype end = bytes.lastIndexOf('\n'); end >= 0 || bytes.size() < MostBytes)
        bytes.truncate(end + 1);
    next.offset = start + bytes.size();

    QStringList lines = QString::fromUtf8(bytes).split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    if (start > known && lines.size() > 1)
        lines.removeFirst(); // its beginning was skipped
    next.newLines = mapped(lines, shownLogLine);
    return next;
}

QString shownLogLine(const QString &line)
{
    constexpr qsizetype LongestLine = 2000;
    return printable(line.section(u'\r', -1, -1, QString::SectionSkipEmpty).left(LongestLine));
}
