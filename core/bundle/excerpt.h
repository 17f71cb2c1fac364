#pragma once

#include <QByteArray>

// Keeps the start and the end of a text that is too long, in whole lines where it has lines.
// The text must be masked already.
class Excerpt
{
public:
    explicit Excerpt(qsizetype mostBytes);

    void add(QByteArrayView bytes);
    QByteArray text() const;

private:
    qsizetype m_headBytes;
    qsizetype m_tailBytes;
    QByteArray m_head;
    QByteArray m_tail;
    qint64 m_total = 0;
};

QByteArray excerptOf(const QByteArray &text, qsizetype mostBytes);
