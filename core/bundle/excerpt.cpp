#include "excerpt.h"

#include <QString>

namespace {

constexpr qsizetype RoomForNote = 100;

QByteArray withWholeCharacters(const QByteArray &utf8)
{
    return QString::fromUtf8(utf8).remove(QChar::ReplacementCharacter).toUtf8();
}

} // namespace

// The end gets more room, since a failure is reported there.
Excerpt::Excerpt(qsizetype mostBytes)
    : m_headBytes((mostBytes - RoomForNote) / 4)
    , m_tailBytes(mostBytes - RoomForNote - m_headBytes)
{
}

void Excerpt::add(QByteArrayView bytes)
{
    m_total += bytes.size();
    const qsizetype forHead = std::min(bytes.size(), m_headBytes - m_head.size());
    m_head.append(bytes.first(forHead));
    m_tail.append(bytes.sliced(forHead));
    if (m_tail.size() > 2 * m_tailBytes)
        m_tail = m_tail.last(m_tailBytes);
}

QByteArray Excerpt::text() const
{
    if (m_total <= m_headBytes + m_tailBytes)
        return m_head + m_tail;
    constexpr qsizetype LongestLine = 8 << 10;
    QByteArray tail = m_tail.last(m_tailBytes);
    if (const qsizetype firstEnd = tail.indexOf('\n'); firstEnd < LongestLine)
        tail.remove(0, firstEnd + 1);
    const QByteArray head =
        m_head.left(std::max(m_head.lastIndexOf('\n') + 1, m_head.size() - LongestLine));
    const qint64 omitted = m_total - head.size() - tail.size();
    return withWholeCharacters(head) + "\n[… " + QByteArray::number(omitted)
           + " bytes left out …]\n" + withWholeCharacters(tail);
}

QByteArray excerptOf(const QByteArray &text, qsizetype mostBytes)
{
    if (text.size() <= mostBytes)
        return text;
    Excerpt excerpt(mostBytes);
    excerpt.add(text);
    return excerpt.text();
}
