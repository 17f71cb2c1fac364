#include "logsearch.h"

#include "core/base/terminalescapes.h"
#include "logtail.h"

#include <QFile>
#include <QRegularExpression>

namespace {

constexpr qint64 LongestPiece = 1 << 16;
constexpr qint64 ContextBytes = 16 << 10;
constexpr qsizetype ContextLines = 1000; // so that a view which keeps 5000 drops none

LogExcerpt excerptAround(QFile &file, qint64 offset)
{
    const qint64 start = std::max<qint64>(0, offset - ContextBytes);
    file.seek(start);
    QByteArrayList before = file.read(offset - start).split('\n');
    before.removeLast();
    if (start > 0 && !before.isEmpty())
        before.removeFirst(); // its beginning was skipped
    before = before.last(std::min(before.size(), ContextLines));
    LogExcerpt excerpt{{}, before.size(), 0};
    QByteArrayList lines = before << file.readLine(LongestPiece);
    excerpt.nextOffset = file.pos();
    while (!file.atEnd() && file.pos() < excerpt.nextOffset + ContextBytes
           && lines.size() <= excerpt.foundLine + ContextLines)
        lines.append(file.readLine(LongestPiece));
    for (const QByteArray &line : std::as_const(lines))
        excerpt.lines.append(shownLogLine(QString::fromUtf8(line).remove(u'\n')));
    return excerpt;
}

LogExcerpt findLine(const QString &path, qint64 from,
                    const std::function<bool(const QString &)> &matches)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(from))
        return {};
    while (!file.atEnd()) {
        const qint64 offset = file.pos();
        const QString line = QString::fromUtf8(withoutTerminalEscapes(file.readLine(LongestPiece)));
        if (matches(line))
            return excerptAround(file, offset);
    }
    return from > 0 ? findLine(path, 0, matches) : LogExcerpt();
}

} // namespace

bool isErrorLine(const QString &line)
{
    static const QRegularExpression error(
        R"((?:^|[ :])(?:error|ERROR|fatal|[A-Z]\w+Error):|^(?:FAILED: |CMake Error|E: )|: \*\*\* |undefined reference to )");
    return !line.startsWith("$ ") && error.match(line).hasMatch();
}

bool isWarningLine(const QString &line)
{
    static const QRegularExpression warning(
        R"((?:^|[ :])(?:warning|WARNING):|^(?:CMake Warning|W: ))");
    return !line.startsWith("$ ") && warning.match(line).hasMatch();
}

LogExcerpt findInLog(const QString &path, const QString &text, qint64 fromOffset)
{
    return findLine(path, fromOffset,
                    [&](const QString &line) { return line.contains(text, Qt::CaseInsensitive); });
}

LogExcerpt findFirstError(const QString &path)
{
    return findLine(path, 0, isErrorLine);
}
