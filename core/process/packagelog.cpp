#include "packagelog.h"

#include "core/base/words.h"

#include <QRegularExpression>

namespace {

constexpr qsizetype TailBytes = 16 << 10;
constexpr qsizetype EvidenceLines = 25;
constexpr qsizetype LongestProgressLine = 80;

} // namespace

PackageLog::PackageLog(const QString &path)
    : m_file(path)
{
}

// The log of the attempt before is kept, since it often holds the first error.
void PackageLog::write(const QByteArray &bytes)
{
    if (std::exchange(m_isFresh, false) && m_file.exists()) {
        const QString earlier = m_file.fileName() + ".earlier";
        QFile::remove(earlier);
        QFile::rename(m_file.fileName(), earlier);
    }
    if (m_file.isOpen()
        || m_file.open(QIODevice::Append | QIODevice::Unbuffered,
                       QFile::ReadOwner | QFile::WriteOwner))
        m_file.write(bytes);
    m_bytesWritten += bytes.size();
    m_isAtLineStart = bytes.endsWith('\n');
}

void PackageLog::startNewAttempt()
{
    close();
    m_isFresh = true;
    m_isAtLineStart = true;
}

std::optional<Progress> PackageLog::append(const QByteArray &output)
{
    if (output.isEmpty())
        return std::nullopt;
    write(output);
    m_tail =
        output.size() >= TailBytes ? output.last(TailBytes) : (m_tail + output).right(TailBytes);

    // Only the newest figure matters, so the search runs backwards and stops at the first.
    const qsizetype oldest = std::max<qsizetype>(0, m_tail.size() - output.size() - 1);
    qsizetype end = m_tail.size();
    for (qsizetype at = end - 1; at >= -1 && end > oldest; --at) {
        if (at >= 0 && m_tail[at] != '\n' && m_tail[at] != '\r')
            continue;
        if (const auto progress =
                progressInLine(QByteArrayView(m_tail).sliced(at + 1, end - at - 1)))
            return progress;
        end = at;
    }
    return std::nullopt;
}

void PackageLog::note(const QString &line)
{
    write((m_isAtLineStart ? "" : "\n") + line.toUtf8() + '\n');
    m_tail.clear();
}

QStringList PackageLog::lastLines() const
{
    const QString text = printable(QString::fromUtf8(m_tail).replace(u'\r', u'\n'));
    QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    // The first has lost its start, which may have been the label of a secret.
    if (m_tail.size() == TailBytes && !lines.isEmpty())
        lines.removeFirst();
    return lines.mid(std::max<qsizetype>(0, lines.size() - EvidenceLines));
}

std::optional<Text> PackageLog::helpersComplaint() const
{
    const QString mark = "rocm-assistant: ";
    const QStringList lines = lastLines();
    if (lines.isEmpty() || !lines.last().startsWith(mark))
        return std::nullopt;
    return lines.last().sliced(mark.size());
}

std::optional<Progress> progressInLine(QByteArrayView line)
{
    // apt gives one percentage for downloading, and then another for installing.
    if (line.startsWith("dlstatus:") || line.startsWith("pmstatus:")) {
        static const QRegularExpression percentage(R"(:(\d+)\.\d+:)");
        const int percent = percentage.match(QString::fromLatin1(line)).capturedView(1).toInt();
        return Progress{(line.startsWith('p') ? 50 : 0) + percent / 2, 100};
    }
    if (!line.startsWith('[') && !line.startsWith("Receiving "))
        return std::nullopt;
    static const QRegularExpression pattern(
        R"(^(?:\[(\d+)/(\d+)( bytes)?\]|\[ *(\d+)%\]|Receiving objects: +\d+% \((\d+)/(\d+)\)))");
    const QRegularExpressionMatch match =
        pattern.match(QString::fromLatin1(line.first(std::min(line.size(), LongestProgressLine))));
    const auto number = [&](int group) { return match.capturedView(group).toLongLong(); };
    if (match.hasCaptured(1)) {
        return Progress{number(1), number(2),
                        match.hasCaptured(3) ? ProgressUnit::Bytes : ProgressUnit::Steps};
    }
    if (match.hasCaptured(4))
        return Progress{number(4), 100};
    if (match.hasCaptured(5))
        return Progress{number(5), number(6)};
    return std::nullopt;
}
