#include "maskedtext.h"

#include "core/base/words.h"

MaskedText::MaskedText(const QString &text)
    : m_text(wellFormed(text))
{
}

Result<QString> MaskedText::result() const
{
    if (m_failure.isEmpty())
        return m_text;
    return failure(
        Error{"masking-failed",
              Text::tr("Private data could not be masked, so nothing is shown or saved."),
              {m_failure}});
}

void MaskedText::replace(const QRegularExpression &pattern, const QString &mask,
                         const std::function<bool(const Match &)> &accept)
{
    const int group = std::max(0, int(pattern.namedCaptureGroups().indexOf("it")));
    replaceSpans(pattern, mask, [&](const Match &match) {
        return !accept || accept(match) ? Span{match.capturedStart(group), match.capturedEnd(group)}
                                        : Span();
    });
}

void MaskedText::replaceSpans(const QRegularExpression &pattern, const QString &mask,
                              const std::function<Span(const Match &)> &locate)
{
    if (!pattern.isValid()) {
        m_failure = pattern.errorString();
        return;
    }
    QString result;
    qsizetype copied = 0;
    // The constructor has checked the text, and each replacement leaves whole characters.
    QRegularExpressionMatchIterator matches =
        pattern.globalMatch(m_text, 0, QRegularExpression::NormalMatch,
                            QRegularExpression::DontCheckSubjectStringMatchOption);
    while (matches.hasNext()) {
        const Span span = locate(matches.next());
        if (span.end <= span.start || span.start < copied)
            continue;
        result += QStringView(m_text).sliced(copied, span.start - copied);
        result += mask;
        copied = span.end;
    }
    if (!matches.isValid())
        m_failure = "a pattern could not be matched to the end of the text";
    if (copied > 0)
        m_text = result + m_text.sliced(copied);
}

void MaskedText::replaceLiteral(const QString &literal, const QString &mask)
{
    m_text.replace(wellFormed(literal), mask);
}

QRegularExpression caseless(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::MultilineOption);
}
