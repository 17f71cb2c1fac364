#pragma once

#include "core/base/result.h"

#include <QRegularExpression>

// A text while it is being masked. To Qt, a pattern that is invalid or that runs out of stack
// simply matches no more; here that makes the result an error.
class MaskedText
{
public:
    struct Span
    {
        qsizetype start = 0;
        qsizetype end = 0;
    };

    using Match = QRegularExpressionMatch;

    explicit MaskedText(const QString &text);

    const QString &current() const { return m_text; }
    Result<QString> result() const;

    // Replaces the group "it" of each match that `accept` agrees to, or the whole match if the
    // pattern has no such group.
    void replace(const QRegularExpression &pattern, const QString &mask,
                 const std::function<bool(const Match &)> &accept = {});
    // Replaces the span that `locate` gives for each match, unless it is empty or overlaps the
    // last.
    void replaceSpans(const QRegularExpression &pattern, const QString &mask,
                      const std::function<Span(const Match &)> &locate);
    void replaceLiteral(const QString &literal, const QString &mask);

private:
    QString m_text;
    QString m_failure;
};

QRegularExpression caseless(const QString &pattern);
