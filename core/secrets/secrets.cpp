#include "secrets.h"

#include "core/base/lists.h"
#include "maskingrules.h"
#include "namedsecrets.h"
#include "valueshape.h"

#include <QUrl>

namespace {

using Match = MaskedText::Match;

bool isPublicHash(const QString &text, qsizetype position)
{
    constexpr qsizetype Context = 80;
    const qsizetype start = std::max<qsizetype>(0, position - Context);
    const QString before = QString::fromLatin1(text.sliced(start, position - start).toLatin1());
    return maskingRules().beforePublicHash.match(before).hasMatch();
}

void maskPrivateKeys(MaskedText &text)
{
    // Each half on its own, because a shortened log can have lost the other.
    static const QRegularExpression begun(
        R"(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?<it>[\s\S]{1,16000}?(?=-----END|\n\[…|\z))"
        R"(|(?:\s++[A-Za-z0-9+/=]{16,}+){1,200}+))");
    static const QRegularExpression ended(
        R"((?:\A|…\]\n)(?<it>(?:[A-Za-z0-9+/=]++\n){1,200}+)-----END [A-Z ]*PRIVATE KEY)");
    text.replace(begun, u'\n' + QString(SecretMask) + u'\n');
    text.replace(ended, QString(SecretMask) + u'\n');
}

// Lengths are not checked: services change them, and a line can have been cut.
void maskPrefixedTokens(MaskedText &text)
{
    static const QRegularExpression token(
        R"((?:(?<![A-Za-z0-9])|(?<=\\[nt]|%3D|%20))(?:)"
        + mapped(maskingRules().tokenPrefixes,
                 [](const QString &prefix) { return QRegularExpression::escape(prefix); })
              .join(u'|')
        + R"()(?<body>[\w+-]{12,}+(?:[./][\w+-]{9,}+){0,9}+=*+))");
    static const QRegularExpression longStretch("[A-Za-z0-9]{20}|[A-Z0-9]{16}");
    text.replace(token, SecretMask, [](const Match &match) {
        const QString body = match.captured("body");
        return looksGenerated(body, 10) || longStretch.match(body).hasMatch();
    });
}

void maskTokensInPaths(MaskedText &text)
{
    // Each step of an address's path, and the path alone as pip's and urllib's errors give it.
    static const QRegularExpression step(
        R"re((?:(?:https?|ftp|wss?)://[^\s/"']++|(?:url:|GET|POST|'\):) (?=/)|\G(?!\A)))re"
        R"re(/(?:(?<it>[\w=~-]{12,}+)(?![^\s/?#"'),;:>])|[^\s/?#"']*+))re");
    text.replace(step, SecretMask, [&](const Match &match) {
        return match.hasCaptured(1) && looksGenerated(match.captured(1), 12)
               && !isPublicHash(text.current(), match.capturedStart(1));
    });
}

// Tokens of services that we do not know. A hash looks the same, so hexadecimal digits count only
// after a prefix. Mangled C++ names stay, and a word in a path is left to the rule for addresses.
void maskGeneratedWords(MaskedText &text)
{
    static const QRegularExpression word(
        R"((?<![\w+/.$@-])(?!_++Z|(?:N|N?St)\d\d?[a-z_]{3})[\w+-][\w+/-]{23,}+={0,2}+(?![.][A-Za-z]|@))");
    static const QRegularExpression token(
        R"(\A(?:[A-Za-z]{2,8}[_-](?:\w{1,8}[_-])?(?=[A-Za-z0-9]{24})|(?![[:xdigit:]]++\z|0x|g[[:xdigit:]]++\z)))"
        R"((?=(?:[A-Za-z]*+\d){4})[A-Za-z0-9]{24,}+\z)");
    text.replace(word, SecretMask, [&](const Match &match) {
        const QString found = match.captured();
        const qsizetype body =
            match.capturedStart() + std::max(found.lastIndexOf(u'_'), found.lastIndexOf(u'-')) + 1;
        const bool isToken = token.match(found).hasMatch() && looksGenerated(found, 24)
                             && !isPublicHash(text.current(), body);
        return (isToken || looksRandom(found))
               && !isPublicHash(text.current(), match.capturedStart());
    });
}

} // namespace

void maskSecrets(MaskedText &text)
{
    maskPrivateKeys(text);
    for (const MaskingRules::Form &form : maskingRules().secretForms) {
        text.replace(form.pattern, form.mask, [](const Match &match) {
            return !match.capturedView(u"it").startsWith(u"${");
        });
    }
    maskPrefixedTokens(text);
    maskNamedSecrets(text);
    maskTokensInPaths(text);
    maskGeneratedWords(text);
}

QString withSecretsMasked(const QString &text)
{
    MaskedText masked(text);
    maskSecrets(masked);
    return masked.result().value_or(QString(SecretMask));
}

QStringList secretsInAddress(const QString &address)
{
    const QUrl url(address);
    const QStringList kept = withSecretsMasked(address).split(u'/');
    return filtered(url.path().split(u'/'),
                    [&](const QString &step) {
                        return !kept.contains(step) && looksGenerated(step, 12);
                    })
           << url.password();
}
