#include "masker.h"

#include "addresses.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/catalogue/cataloguestore.h"
#include "core/secrets/maskingrules.h"
#include "core/secrets/namedsecrets.h"
#include "core/secrets/secrets.h"

#include <QDir>
#include <QJsonArray>

namespace {

QSet<QString> wordsIn(const QString &text)
{
    static const QRegularExpression separators("[^a-z0-9]+");
    const QStringList words = text.toLower().split(separators, Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

// The catalogue has the words of this field. Its sources, which name people, do not count.
const QSet<QString> &commonWords()
{
    static const QSet<QString> words =
        wordsIn(QString(builtInCatalogueText()
                        + readTextFile(":/bundle/ordinary-words.txt", 1 << 20).value())
                    .remove(caseless(R"(^(source = |#).*|\S+/\S+)")));
    return words;
}

// Several words come before one, and a text before its own beginning, so that none is left half
// masked. Otherwise the order is the alphabet's, which lets a pattern skip most of a log.
QStringList inMatchingOrder(QStringList texts)
{
    static const QRegularExpression separator(R"([^\p{L}\p{N}])");
    auto keyed = mapped(texts, [](const QString &text) {
        return std::tuple(text.count(separator), text.toLower(), text);
    });
    std::ranges::sort(keyed, std::greater());
    texts = mapped(keyed, [](const auto &key) { return std::get<2>(key); });
    texts.removeDuplicates();
    return texts;
}

// Where a name is certain to be a user's or a host's. Each has the name as %1.
QStringList placesOfUsers()
{
    return {
        R"((?<![\w.@/-])(?<it>%1)@(?!@))",
        R"re((?:(?:user(?:_?name)?|logname|owner|login)["']?(?:=|: ?)|--user[ =]|\b(?:user|by|for user) (?=["']))["']?(?<it>%1)(?![\w-]))re",
        R"((?:(?<!\w)~|[ug]id=\d++\(|pytest-of-|/tmp/\w++_|/run/user/|/mail/|password for )(?<it>%1)(?![\w-]))",
        R"(\b(?:usermod|gpasswd --add|adduser|chown)(?: -\S++(?: (?:render|video)\S*+)?)*+ (?<it>%1)\b)",
        R"(^(?<it>%1) is (?:not )?member of)"};
}

QStringList placesOfHosts()
{
    return {
        R"((?<=[\w>]@)(?<it>%1)(?![\w-]|\.\w))",
        R"re((?:\bhost(?:_?name)?["']?(?:=|: ?)|resolve host |\bLinux (?=\S++ \d++\.\d++\.\d))["']?(?<it>%1)(?![\w-]))re",
        R"(\d\d:\d\d:\d\d\S*+ (?<it>%1) \S+:)", R"(\[(?<it>%1):\d++[:\]])"};
}

} // namespace

// Puts the texts in place of the pattern's %1. The size of a compiled pattern is limited, so a site
// with hundreds of accounts needs several.
QList<Masker::Rule> Masker::rulesFor(const QStringList &texts, qsizetype shortest,
                                     const QRegularExpression &pattern, const QString &mask)
{
    constexpr qsizetype LongestList = 8000;
    QStringList lists;
    for (const QString &text : inMatchingOrder(texts)) {
        if (text.size() < shortest)
            continue;
        if (lists.isEmpty() || lists.last().size() > LongestList)
            lists.append(QRegularExpression::escape(text));
        else
            lists.last() += u'|' + QRegularExpression::escape(text);
    }
    return mapped(lists, [&](const QString &list) {
        return Rule{QRegularExpression(pattern.pattern().replace("%1", "(?:" + list + u')'),
                                       pattern.patternOptions()),
                    mask};
    });
}

Masker::Masker(const Identity &identity)
    : m_ordinaryWords(commonWords() + wordsIn(identity.publicWords.join(u' ')))
{
    const auto unusual = [this](const QStringList &texts) {
        static const QRegularExpression number(R"(\A[0-9.]{0,7}\z|\A0+\z)");
        return filtered(texts, [&](const QString &text) {
            return !m_ordinaryWords.contains(wordsIn(text)) && !number.match(text).hasMatch();
        });
    };
    m_secrets = filtered(inMatchingOrder(unusual(identity.secrets)),
                         [](const QString &secret) { return secret.size() >= 6; });
    m_literals =
        rulesFor(unusual(identity.serials), 8, caseless("(?<![0-9a-f])%1(?![0-9a-f])"), "<serial>")
        + rulesFor(identity.addresses, 7, caseless(R"((?<![\w.])%1(?!\.?\w))"), "<address>");
    for (const MaskingRules::Form &form : maskingRules().identifierForms)
        m_literals.append({form.pattern, form.mask});

    // A system account can have a home that is no place of its own.
    const QStringList homes = filtered(identity.homes, [](const QString &home) {
        static const QRegularExpression shared(R"(\A/(tmp|usr|opt|var|bin|dev|home|srv|mnt)?/?\z)");
        return home.startsWith(u'/') && !shared.match(home).hasMatch();
    });
    m_names = rulesFor(mapped(homes, [](const QString &home) { return QDir::cleanPath(home); }), 2,
                       QRegularExpression(R"((?:(?<![\w.>-])|(?<=-[IL]))%1(?![\w-]|\.\w))"),
                       "/home/<user>");
    m_names.append(
        {caseless(
             R"re((?:(?:(?<![\w.-])|(?<=-[IL]))/(?:var/|export/)?home\d?|(?<![\w.-])(?:/run)?/media|[/\\]Users|%2Fhome)(?:/|\\++|%2F)(?<it>[^\s/\\:;,"'`<>()\[\]%$#‘’“”]++))re"),
         "<user>"});
    // Hosts first: they are often called after their user.
    addNames(identity.hosts, placesOfHosts(), "<host>");
    addNames(identity.users, placesOfUsers(), "<user>");
}

// A name that is an ordinary word, or could be part of a version or a hash, goes only from the
// places where it is certainly a name.
void Masker::addNames(const QStringList &names, const QStringList &places, const QString &mask)
{
    static const QRegularExpression technical =
        caseless(R"(\A(?:[0-9.]+|gfx\w+|python[0-9.]*|x86.64|127\..*)\z)");
    static const QRegularExpression hexadecimal = caseless(R"(\A[0-9a-f]+\z)");
    QStringList ambiguous;
    QStringList likeHashes;
    QStringList others;
    for (const QString &name : names) {
        if (name == "localhost" || name.startsWith("127."))
            continue;
        if (name.size() < 3 || m_ordinaryWords.contains(name.toLower())
            || technical.match(name).hasMatch()
            || name.compare("rocm-assistant", Qt::CaseInsensitive) == 0) {
            ambiguous.append(name);
        } else {
            (hexadecimal.match(name).hasMatch() ? likeHashes : others).append(name);
        }
    }
    m_names +=
        rulesFor(others, 3, caseless(R"((?:(?<!\p{L})|(?<=\\[nt]|%2F|%40))%1(?!\p{L}))"), mask);
    m_names += rulesFor(likeHashes, 3, caseless("(?<![a-z0-9])%1(?![a-z0-9])"), mask);
    for (const QString &place : places)
        m_names += rulesFor(ambiguous, 1, caseless(place), mask);
}

Result<QString> Masker::masked(const QString &text) const
{
    MaskedText masking(text);
    maskSecrets(masking);
    for (const QString &secret : m_secrets)
        masking.replaceLiteral(secret, SecretMask);
    for (const Rule &rule : m_literals)
        masking.replace(rule.pattern, rule.mask);
    maskSerials(masking);
    maskAddresses(masking);
    for (const Rule &rule : m_names)
        masking.replace(rule.pattern, rule.mask);
    // Another machine's prompt, as people paste it.
    static const QRegularExpression prompt(
        R"((?<![\w.@/-])(?<it>[\w.<>-]{1,40}+@[\w.<>-]{1,64}+)(?::[~/][^\s$#]{0,200}+[$#>]| [^\s\]]{1,200}+\][$#]))");
    masking.replace(prompt, "<user>@<host>");
    return masking.result();
}

// Strings in a list are the words of a command or the lines of an output, so one can be the label
// of the next. An item that is secret only in that company goes as a whole.
Result<QJsonValue> Masker::maskedArray(const QJsonArray &array) const
{
    const QStringList strings = toStringList(array);
    const bool mayBeCommand = !strings.value(0).contains(u' ');
    const QString asLines = withSecretsMasked(strings.join(u'\n'));
    const QString asCommand = mayBeCommand ? withSecretsMasked(strings.join(u' ')) : asLines;
    QJsonArray result;
    QString previous;
    for (const QJsonValue item : array) {
        const QString text = item.toString();
        const auto isMaskedIn = [&](const QString &all) {
            return !all.contains(text) && !all.contains(withSecretsMasked(text));
        };
        const bool followsOption =
            previous.startsWith(u'-') && !previous.contains(u'=') && namesSecret(previous);
        const Result<QJsonValue> value =
            followsOption || isMaskedIn(asCommand) || isMaskedIn(asLines)
                ? QJsonValue(QString(SecretMask))
                : maskedJson(item);
        RETURN_ON_ERROR(value);
        result.append(*value);
        previous = text;
    }
    return result;
}

Result<QJsonValue> Masker::maskedJson(const QJsonValue &json) const
{
    if (json.isString())
        return masked(json.toString());
    if (json.isArray())
        return maskedArray(json.toArray());
    if (!json.isObject())
        return json;
    const QJsonObject object = json.toObject();
    QJsonObject result;
    for (auto it = object.begin(); it != object.end(); ++it) {
        const bool isSecret = !it.value().toString().isEmpty() && namesSecret(it.key());
        const Result<QJsonValue> value =
            isSecret ? QJsonValue(QString(SecretMask)) : maskedJson(it.value());
        RETURN_ON_ERROR(value);
        // A key can be a path, but most are the names of our own fields.
        const Result<QString> key = it.key().contains(u'/') ? masked(it.key()) : it.key();
        RETURN_ON_ERROR(key);
        result.insert(*key, *value);
    }
    return result;
}
