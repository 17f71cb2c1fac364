#include "shelltokens.h"

#include <QRegularExpression>

namespace {

constexpr int DeepestSubstitution = 32;

QRegularExpressionMatch matchAt(const QRegularExpression &pattern, const QString &text,
                                qsizetype at)
{
    return pattern.match(text, at, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption
                             | QRegularExpression::DontCheckSubjectStringMatchOption);
}

class Splitter
{
public:
    Splitter(const QString &script, ShellSyntax syntax)
        : m_text(script)
        , m_isFish(syntax == ShellSyntax::Fish)
    {
    }

    QList<ShellToken> run()
    {
        while (!atEnd()) {
            if (peek() == u' ' || peek() == u'\t')
                advance();
            else if (startsWith(u"\\\n"))
                advance(2);
            else if (peek() == u'#')
                skipRestOfLine();
            else if (!skipRedirection() && !takeOperator())
                takeWord();
        }
        return m_tokens;
    }

private:
    bool atEnd() const { return m_at >= m_text.size(); }
    QChar peek() const { return atEnd() ? QChar() : m_text[m_at]; }
    bool startsWith(QStringView text) const
    {
        return QStringView(m_text).mid(m_at).startsWith(text);
    }

    void advance(qsizetype count = 1)
    {
        for (; count > 0 && !atEnd(); --count)
            m_line += m_text[m_at++] == u'\n';
    }

    QString skipRestOfLine()
    {
        const qsizetype start = m_at;
        while (!atEnd() && peek() != u'\n')
            advance();
        return m_text.sliced(start, m_at - start);
    }

    // From an opening quote or bracket to the end of its partner.
    void skipEnclosed(QChar closer, int depth = 0)
    {
        const bool isLiteral = closer == u'\'';
        const bool hasEscapes = !isLiteral || m_isFish || (m_at > 0 && m_text[m_at - 1] == u'$');
        advance();
        while (!atEnd() && peek() != closer) {
            if (peek() == u'\\' && hasEscapes)
                advance(2);
            else if (isLiteral || depth > DeepestSubstitution)
                advance();
            else if (closer == u')' && peek() == u'#' && m_text[m_at - 1].isSpace())
                skipRestOfLine();
            else
                skipPiece(closer == u'"', depth + 1);
        }
        advance();
    }

    // One character of a word, or one part in quotes or brackets.
    void skipPiece(bool isInQuotes, int depth)
    {
        const QChar next = peek();
        if (startsWith(u"$(") || startsWith(u"${")) {
            advance();
            skipEnclosed(peek() == u'(' ? u')' : u'}', depth);
        } else if ((next == u'`' && !m_isFish)
                   || (!isInQuotes && (next == u'"' || next == u'\''))) {
            skipEnclosed(next, depth);
        } else if (next == u'(' && !isInQuotes) {
            skipEnclosed(u')', depth);
        } else {
            advance(next == u'\\' ? 2 : 1);
        }
    }

    QString readWord()
    {
        const qsizetype start = m_at;
        while (!atEnd() && !QStringView(u" \t\n;&|<>)").contains(peek())) {
            if (!m_isFish && startsWith(u"()") && (m_at == 0 || m_text[m_at - 1] != u'='))
                break;
            skipPiece(false, 0);
        }
        return m_text.sliced(start, m_at - start).remove("\\\n");
    }

    void takeWord()
    {
        const int line = m_line;
        const QString word = readWord();
        const auto followsCommand = [&] {
            return !m_tokens.isEmpty() && m_tokens.last().text == ";";
        };
        if (m_isFish && (word == "and" || word == "or") && followsCommand())
            m_tokens.last().text = word == "and" ? QString("&&") : QString("||");
        else
            m_tokens.append({word, line, false});
    }

    bool skipRedirection()
    {
        static const QRegularExpression redirection(R"((?:[0-9]*|&)(<<<|<<-?|[<>]+[&|?]?)[ \t]*)");
        if (!peek().isDigit() && !QStringView(u"<>&").contains(peek()))
            return false;
        const QRegularExpressionMatch match = matchAt(redirection, m_text, m_at);
        if (!match.hasMatch())
            return false;
        advance(match.capturedLength());
        QString target = readWord();
        if (match.captured(1) == "<<" || match.captured(1) == "<<-")
            m_documentEnds.append(target.remove(u'\'').remove(u'"').remove(u'\\'));
        return true;
    }

    void skipHereDocuments()
    {
        for (; !m_documentEnds.isEmpty() && !atEnd(); advance()) {
            if (skipRestOfLine().trimmed() == m_documentEnds.first())
                m_documentEnds.removeFirst();
        }
    }

    bool takeOperator()
    {
        static const QRegularExpression operators(R"(;;&?|;&|&&|\|\||\|&?|\(\)|[;&()\n])");
        // Arithmetic, and fish's output of a command, are words.
        if (!QStringView(u";&|()\n").contains(peek()) || startsWith(m_isFish ? u"(" : u"(("))
            return false;
        const QString written = matchAt(operators, m_text, m_at).captured();
        QString text = written;
        if (written == "\n" || written == "&")
            text = ";";
        else if (written.size() > 1 && written.startsWith(u';'))
            text = ";;";
        else if (written == "|&")
            text = "|";
        if (text != ";" || m_tokens.isEmpty() || m_tokens.last().text != ";")
            m_tokens.append({text, m_line, true});
        advance(written.size());
        if (written == "\n")
            skipHereDocuments();
        return true;
    }

    const QString m_text;
    const bool m_isFish;
    qsizetype m_at = 0;
    int m_line = 1;
    QStringList m_documentEnds; // of the here-documents that start after this line
    QList<ShellToken> m_tokens;
};

// Reads $NAME, ${NAME} or ${NAME:-default}, and moves past it.
std::optional<QString> expandVariable(const QString &word, qsizetype &at, ShellSyntax syntax,
                                      const VariableLookup &lookUp)
{
    static const QRegularExpression reference(
        R"(\$(?|(\w+|-)|\{(\w+)(?:(:?[-=])((?:[^{}]|\{[^{}]*\})*))?\}))");
    const QRegularExpressionMatch match = matchAt(reference, word, at);
    if (!match.hasMatch())
        return std::nullopt;
    at = match.capturedEnd();
    const std::optional<QString> value = lookUp(match.captured(1));
    const QString rule = match.captured(2);
    const bool isMissing = !value || (value->isEmpty() && rule.startsWith(u':'));
    return isMissing && !rule.isEmpty() ? expandShellWord(match.captured(3), syntax, lookUp)
                                        : value;
}

} // namespace

QList<ShellToken> splitShellScript(const QString &script, ShellSyntax syntax)
{
    return Splitter(script, syntax).run();
}

std::optional<QString> expandShellWord(const QString &word, ShellSyntax syntax,
                                       const VariableLookup &lookUp)
{
    constexpr qsizetype LongestValue = 4096;
    const bool isInHome = word == "~" || word.startsWith("~/");
    const QString text = isInHome ? "$HOME" + word.sliced(1) : word;
    QString value;
    QChar quote;
    for (qsizetype at = 0; at < text.size();) {
        const QChar next = text[at];
        const bool isLiteral = quote == u'\'';
        if (next == u'$' && !isLiteral) {
            const std::optional<QString> part = expandVariable(text, at, syntax, lookUp);
            if (!part || value.size() + part->size() > LongestValue)
                return std::nullopt;
            value += *part;
            continue;
        }
        if ((next == u'`' && !isLiteral) || (next == u'(' && quote.isNull()))
            return std::nullopt;
        ++at;
        if (quote.isNull() && (next == u'"' || next == u'\''))
            quote = next;
        else if (next == quote)
            quote = QChar();
        else if (next == u'\\' && !isLiteral && at < text.size())
            value += text[at++];
        else
            value += next;
    }
    return value;
}
