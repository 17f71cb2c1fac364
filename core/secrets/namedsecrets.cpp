#include "namedsecrets.h"

#include "core/base/words.h"
#include "maskingrules.h"
#include "secrets.h"
#include "valueshape.h"

namespace {

using Span = MaskedText::Span;

constexpr qsizetype LongValue = 250;

// In the order of certainty. masking.toml has the names of each.
enum class NameKind { Harmless, Possible, Likely, Credential, Password };

enum class Tie {
    Assignment, // NAME=value, "name": "value", <name>value, --name value
    Colon,      // name: value, which a message can be too
    Adjacent,   // name value, name("value"), name is value
    Sentence    // password for bob: value
};

struct Value
{
    Span span;
    QString text;
    bool isQuoted = false;
};

NameKind kindOf(const QString &name, const QString &wordBefore = {})
{
    static const QRegularExpression wordEnds(R"((?<=[a-z])(?=[A-Z])|[^\p{L}\p{N}]+)");
    const MaskingRules::Names &names = maskingRules().names;
    const auto wordsOf = [](const QString &text) {
        return text.split(wordEnds, Qt::SkipEmptyParts).join(u'_');
    };
    const QString own = wordsOf(name);
    const QString words = wordBefore.isEmpty() ? own : wordsOf(wordBefore).toLower() + u'_' + own;
    if (names.harmless.match(words).hasMatch())
        return NameKind::Harmless;
    if (names.password.match(own).hasMatch())
        return NameKind::Password;
    if (names.credential.match(words).hasMatch())
        return NameKind::Credential;
    if (names.likely.match(own).hasMatch())
        return NameKind::Likely;
    return names.possible.match(own).hasMatch() ? NameKind::Possible : NameKind::Harmless;
}

QRegularExpression extended(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::ExtendedPatternSyntaxOption
                                           | QRegularExpression::MultilineOption);
}

// One name in a text, and the search for its value.
class NamedValue
{
public:
    NamedValue(const QString &text, Span name);

    Span secret() const;

private:
    QRegularExpressionMatch matchAt(const QRegularExpression &pattern, qsizetype position) const;
    Value valueAt(qsizetype position) const;
    bool isCode(const Value &value) const;
    bool isSecret(const Value &value, Tie tie) const;
    Span tiedSecret() const;
    Span secretAfter(qsizetype position, Tie tie) const;
    Span generatedWordNearby() const;

    const QString &m_text;
    Span m_span;
    QString m_name;
    QString m_before; // on the same line
    NameKind m_kind = NameKind::Harmless;
};

NamedValue::NamedValue(const QString &text, Span name)
    : m_text(text)
    , m_span(name)
    , m_name(text.sliced(name.start, name.end - name.start))
{
    static const QRegularExpression lastWord(R"((?<![\w-])([A-Za-z]++) \z)");
    constexpr qsizetype Context = 100;
    const qsizetype start = std::max<qsizetype>(0, name.start - Context);
    m_before = wellFormed(text.sliced(start, name.start - start));
    m_before.remove(0, m_before.lastIndexOf(u'\n') + 1);
    m_kind = kindOf(m_name, lastWord.match(m_before).captured(1));
}

QRegularExpressionMatch NamedValue::matchAt(const QRegularExpression &pattern,
                                            qsizetype position) const
{
    return pattern.match(m_text, position, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption
                             | QRegularExpression::DontCheckSubjectStringMatchOption);
}

// A quoted value whose end is missing reaches to the end of the line. Of a very long one without
// quotes this is the start, so that a line full of names does not take quadratic time.
Value NamedValue::valueAt(qsizetype position) const
{
    static const QRegularExpression pattern = extended(R"re((?|
          \[ \s*+ (["'] [^\]]{1,2000}+) \]
        | (?: (?: new\  )? [A-Za-z_][\w.:]*+ \( \s*+ | [A-Z]\w++-[A-Z]\w++\  )?
          (?: [bfruBRU@$]{1,2} )? (?|
              "{3} \s*+ ([^"]{1,2000}+) | '{3} \s*+ ([^']{1,2000}+)
            | " ([^"\\\n]*+ (?: \\. [^"\\\n]*+ ){0,100}+)
            | ' ([^'\n]*+) | ` ([^`\n]*+) | [“‘„«] ([^”’“»\n]*+)
            | \\++ ["'] ([^\\\n]*+) | &(?:quot|\#34|\#39); ([^&\n]*+) )
        | <!\[CDATA\[ ([^\]]*+)
        | () ( (?: (?i: bearer | basic | token ) \ \K )?+
               [^\s"'`&;<\\]{0,300}+ (?: (?: & (?! [\w.-]++= | & | quot; ) | ; (?! [\w ]++= ) | < (?!/)
                                     | \\ (?! [nr"'\s] ) ) [^\s"'`&;<\\]{0,300}+ ){0,20}+ ) ))re");
    const QRegularExpressionMatch match = matchAt(pattern, position);
    if (!match.hasCaptured(2))
        return {{match.capturedStart(1), match.capturedEnd(1)}, match.captured(1), true};
    QString text = match.captured();
    while (!text.isEmpty() && QStringView(u",;.)]}").contains(text.back()))
        text.chop(1);
    return {{match.capturedStart(), match.capturedStart() + text.size()}, text, false};
}

// Tracebacks show source code, where a name is given a variable or the result of a call.
bool NamedValue::isCode(const Value &value) const
{
    static const QRegularExpression expression = extended(R"re(
        \A (?: (?: self | cls | this | args | opts? | config | cfg | settings | os ) \. [A-Za-z_.]++
             | [A-Za-z_][\w.]*+ [(\[] (?: [A-Za-z_.,=()\[\]]*+ | \d )
             | [({\[] [A-Za-z_.]*+ ) \z)re");
    static const QRegularExpression variable(R"(\A(?:[a-z_]++|[A-Z_]++)\z)");
    // The quote in getpass("Password: ") closes a string, and opens none.
    static const QRegularExpression afterString(R"(\A(?:\)(?:\W|\z)|, ))");
    if ((value.isQuoted ? afterString : expression).match(value.text).hasMatch())
        return true;
    const bool isVariable =
        variable.match(value.text).hasMatch() && (!value.isQuoted || value.text.isUpper());
    return isVariable && kindOf(value.text) >= NameKind::Likely;
}

bool NamedValue::isSecret(const Value &value, Tie tie) const
{
    static const QRegularExpression word(R"(\A\p{L}[\p{Ll}-]*+:?\z)");
    static const QRegularExpression lineEnd = extended(R"(\h*+$)");
    if (isPlaceholder(value.text) || isCode(value))
        return false;
    if (m_kind == NameKind::Possible || (m_kind == NameKind::Likely && tie == Tie::Sentence))
        return looksGenerated(value.text, tie == Tie::Sentence ? 12 : 8);
    if (looksLikePassword(value.text) && !(value.isQuoted && value.text.contains(u' ')))
        return true;
    if (m_kind == NameKind::Likely || tie == Tie::Adjacent)
        return false;
    const bool endsLine = matchAt(lineEnd, value.span.end).hasMatch();
    if (tie == Tie::Sentence) {
        return m_kind == NameKind::Password && endsLine && word.match(value.text).hasMatch()
               && !QStringView(m_text).first(value.span.start).endsWith(u" to ");
    }
    return tie == Tie::Assignment || value.isQuoted || endsLine || m_kind == NameKind::Password
           || !word.match(value.text).hasMatch();
}

Span NamedValue::secretAfter(qsizetype position, Tie tie) const
{
    static const QRegularExpression startOfEntry(R"(\A[\s-]*+\z)");
    static const QRegularExpression moreWords = extended(R"((?: \ [^\s=:\#]++ ){1,20}+ $)");
    static const QRegularExpression restOfWord(R"([^\s"']*+)");
    Value value = valueAt(position);
    if (!isSecret(value, tie))
        return {};
    if (!value.isQuoted && value.text.size() >= LongValue)
        value.span.end = matchAt(restOfWord, value.span.end).capturedEnd();
    // In YAML and INI files a passphrase needs no quotes.
    if (m_kind == NameKind::Password && tie <= Tie::Colon && !value.isQuoted
        && m_text[position - 1] == u' ' && !m_name.startsWith(u'-')
        && startOfEntry.match(m_before).hasMatch()) {
        value.span.end = std::max(value.span.end, matchAt(moreWords, value.span.end).capturedEnd());
    }
    return value.span;
}

Span NamedValue::tiedSecret() const
{
    // What closes the name comes first: quotes, a subscript, Markdown's emphasis.
    const auto afterName = [](const QString &tie) {
        return extended(R"re((?: \\*+["'`”’] | &quot; | \[\d*\] | \] | \*\* ){0,3}+ (?:)re" + tie
                        + u')');
    };
    static const QList<std::pair<QRegularExpression, Tie>> ties{
        {afterName(R"re(
              (?: :\ ? [A-Za-z&][\w.\[\]|&\ ]{0,30}? | \ string )? \h*+ (?: => | (?: [:?+] | \|\| | \?\? )? =(?!=) | <<< ) \h*+
            | \h*+ [=!]== ? \h*+ (?=["']) | %3[Dd] | :- | (?<=["'\]]) \h*+ : \h*+
            | (?: \ [\w:-]++="[^"\n]*+" )*+ > (?= [^\n]{1,2000}? </ )
            | (?: </\w++> \s*+ <(?:value|string)> )
            | ,? \s++ (?: (?!default|value) \w++=\S++ \s++ ){0,4} \\?["']? (?i: value | default ) \\?["']? \h*+ [:=] \h*+)re"),
         Tie::Assignment},
        {afterName(R"re(\h*+ (?: :(?!:) | ： ) (?:\*\*)? \h*+)re"), Tie::Colon},
        {afterName(R"re(
              \h*+ [:=(>] \h*+ (?: [|>(][+-]? \h*+ )? \n \h*+ (?! [\w"'.-]++ [:=] (?: \s | $ ) )
            | \h*+ (?: [,(|│›»→>] | -> | <- | - \h | \.{3,}+ ) \s*+ (?! \w++ = [^=] ) | \h++ (?: \\\n \h*+ )? (?! \w++ = [^=\s] ))re"),
         Tie::Adjacent},
        {extended(R"re(
              [^\n:=]{0,90}? (?: ["'] [^\n"']{1,200}+ ["'] )? (?: : | \ (?: is | was | to ) :? ) \h++)re"),
         Tie::Sentence}};
    for (const auto &[pattern, tie] : ties) {
        const QRegularExpressionMatch match = matchAt(pattern, m_span.end);
        if (!match.hasMatch())
            continue;
        const Span span = secretAfter(match.capturedEnd(), tie);
        const bool hasValue = !valueAt(match.capturedEnd()).text.isEmpty();
        if (span.end > span.start || (tie == Tie::Assignment && hasValue))
            return span;
    }
    return {};
}

// "Using key 5f3a… for the upload", "echo 5f3a… > token". A doubtful name counts only in a
// sentence.
Span NamedValue::generatedWordNearby() const
{
    static const QRegularExpression words(R"((?<![\w+/~.-])[\w+~-][\w+/~.-]{11,}+=*+)");
    static const QRegularExpression prose(R"(\A(?:\W{1,6}+[A-Za-z_-]{1,30}+){0,6}+\W{1,6}\z)");
    static const QRegularExpression predicate(R"(\A["']? (?:is|as|was)(?: [A-Za-z]++){0,5} \z)");
    constexpr qsizetype Reach = 200;
    const qsizetype offset = m_span.start - m_before.size();
    const QString line =
        wellFormed(m_text.mid(offset, m_before.size() + Reach).section(u'\n', 0, 0));
    for (const QRegularExpressionMatch &match : words.globalMatch(line)) {
        const Span span{offset + match.capturedStart(), offset + match.capturedEnd()};
        if (span.end > m_span.start && span.start < m_span.end)
            continue;
        const bool isInSentence =
            span.start >= m_span.end
                ? prose.match(m_text.sliced(m_span.end, span.start - m_span.end)).hasMatch()
                : predicate.match(m_text.sliced(span.end, m_span.start - span.end)).hasMatch();
        if ((isInSentence || m_kind >= NameKind::Likely) && looksGenerated(match.captured(), 12)
            && !maskingRules()
                    .beforePublicHash.match(line.first(match.capturedStart()))
                    .hasMatch()) {
            // The word can go on beyond the part of the line that was searched.
            return {span.start, std::max(span.end, matchAt(words, span.start).capturedEnd())};
        }
    }
    return {};
}

Span NamedValue::secret() const
{
    // Where a space alone assigns.
    static const QRegularExpression setter(
        R"((?:\b(?:ENV|ARG|setenv|setx|SetEnv)|%(?:set_)?env|#define|\bset(?: -\w++)*+)(?: ++|\()\z)");
    static const QRegularExpression space =
        extended(R"re(["'],\s*+ (?!\w++=) | \h++ (?:\\\n\h*+)?+ (?![-=]))re");
    if (m_kind == NameKind::Harmless)
        return {};
    if (m_name.startsWith(u'-') || setter.match(m_before).hasMatch()) {
        if (const QRegularExpressionMatch match = matchAt(space, m_span.end); match.hasMatch()) {
            if (const Span span = secretAfter(match.capturedEnd(), Tie::Assignment);
                span.end > span.start) {
                return span;
            }
        }
    }
    const Span tied = tiedSecret();
    return tied.end > tied.start ? tied : generatedWordNearby();
}

bool isInName(QChar c)
{
    return c.isLetterOrNumber() || c == u'_' || c == u'-';
}

} // namespace

bool namesSecret(const QString &name)
{
    const NameKind kind = kindOf(name);
    return kind >= NameKind::Credential || (kind == NameKind::Likely && name.isUpper());
}

// The search is for a keyword, which is much faster than one for every name.
void maskNamedSecrets(MaskedText &text)
{
    constexpr qsizetype LongestPrefix = 80;
    const QString &current = text.current();
    Span last;
    text.replaceSpans(maskingRules().names.keyword, SecretMask,
                      [&](const MaskedText::Match &match) {
                          qsizetype start = match.capturedStart();
                          while (start > 0 && match.capturedStart() - start < LongestPrefix
                                 && isInName(current[start - 1])) {
                              --start;
                          }
                          if (QStringView(current)
                                  .sliced(std::max<qsizetype>(0, start - 1))
                                  .startsWith(u"<secret>"))
                              return Span();
                          if (match.capturedEnd() + LongValue < last.end)
                              return Span();
                          last = NamedValue(current, {start, match.capturedEnd()}).secret();
                          return last;
                      });
}
