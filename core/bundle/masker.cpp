#include "masker.h"

#include "addresses.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/catalogue/cataloguestore.h"
#include "replace.h"
#include "secrets.h"

#include <QDir>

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

// The longest first, so that none is left half masked.
QString anyOf(QStringList texts, qsizetype shortest)
{
    texts.removeIf([&](const QString &text) { return text.size() < shortest; });
    texts.removeDuplicates();
    std::ranges::sort(texts, std::greater(), &QString::size);
    const auto escape = [](const QString &text) { return QRegularExpression::escape(text); };
    return texts.isEmpty() ? QString("(?!)") : "(?:" + mapped(texts, escape).join(u'|') + u')';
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

Masker::Masker(const Identity &identity)
    : m_ordinaryWords(commonWords() + wordsIn(identity.publicWords.join(u' ')))
{
    const auto unusual = [this](const QStringList &texts) {
        static const QRegularExpression number(R"(\A[0-9.]{0,7}\z|\A0+\z)");
        return filtered(texts, [&](const QString &text) {
            return !m_ordinaryWords.contains(wordsIn(text)) && !number.match(text).hasMatch();
        });
    };
    m_literals = {
        {QRegularExpression(anyOf(unusual(identity.secrets), 6)), SecretMask},
        {caseless("(?<![0-9a-f])" + anyOf(unusual(identity.serials), 8) + "(?![0-9a-f])"),
         "<serial>"},
        {caseless(R"((?<![\w.]))" + anyOf(identity.addresses, 7) + R"((?!\.?\w))"), "<address>"}};

    // A system account can have a home that is no place of its own.
    const QStringList homes = filtered(identity.homes, [](const QString &home) {
        static const QRegularExpression shared(R"(\A/(tmp|usr|opt|var|bin|dev|home|srv|mnt)?/?\z)");
        return home.startsWith(u'/') && !shared.match(home).hasMatch();
    });
    m_names = {
        {QRegularExpression(
             R"((?:(?<![\w.>-])|(?<=-[IL])))"
             + anyOf(mapped(homes, [](const QString &home) { return QDir::cleanPath(home); }), 2)
             + R"((?![\w-]|\.\w))"),
         "/home/<user>"},
        {caseless(
             R"re((?:(?:(?<![\w.-])|(?<=-[IL]))/(?:var/|export/)?home\d?|(?<![\w.-])(?:/run)?/media|[/\\]Users|%2Fhome)(?:/|\\++|%2F)(?<it>[^\s/\\:;,"'`<>()\[\]%$#‘’“”]++))re"),
         "<user>"}};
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
    QStringList likeHashes;
    QStringList others;
    for (const QString &name : names) {
        if (!m_ordinaryWords.contains(name.toLower()) && !technical.match(name).hasMatch()
            && name.compare("rocm-assistant", Qt::CaseInsensitive) != 0) {
            (hexadecimal.match(name).hasMatch() ? likeHashes : others).append(name);
        }
    }
    m_names.append(
        {caseless(R"((?:(?<!\p{L})|(?<=\\[nt]|%2F|%40)))" + anyOf(others, 3) + R"((?!\p{L}))"),
         mask});
    m_names.append({caseless("(?<![a-z0-9])" + anyOf(likeHashes, 3) + "(?![a-z0-9])"), mask});
    const QString any = anyOf(filtered(names,
                                       [](const QString &name) {
                                           return name != "localhost" && !name.startsWith("127.");
                                       }),
                              1);
    for (const QString &place : places)
        m_names.append({caseless(QString(place).replace("%1", any)), mask});
}

QString Masker::masked(QString text) const
{
    text = wellFormed(text);
    maskSecrets(text);
    for (const Rule &rule : m_literals)
        replaceMatches(text, rule.pattern, rule.mask);
    maskSerials(text);
    maskAddresses(text);
    for (const Rule &rule : m_names)
        replaceMatches(text, rule.pattern, rule.mask);
    // Another machine's prompt, as people paste it.
    static const QRegularExpression prompt(
        R"((?<![\w.@/-])(?<it>[\w.<>-]{1,40}+@[\w.<>-]{1,64}+)(?::[~/][^\s$#]{0,200}+[$#>]| [^\s\]]{1,200}+\][$#]))");
    replaceMatches(text, prompt, "<user>@<host>");
    return text;
}

QJsonValue Masker::maskedJson(const QJsonValue &json) const
{
    if (json.isString())
        return masked(json.toString());
    if (json.isArray()) {
        QJsonArray array;
        QString previous;
        for (const QJsonValue item : json.toArray()) {
            const bool isSecret =
                previous.startsWith(u'-') && !previous.contains(u'=') && namesSecret(previous);
            array.append(isSecret ? QJsonValue(QString(SecretMask)) : maskedJson(item));
            previous = item.toString();
        }
        return array;
    }
    if (!json.isObject())
        return json;
    QJsonObject object = json.toObject();
    for (auto it = object.begin(); it != object.end(); ++it) {
        const bool isSecret = !it.value().toString().isEmpty() && namesSecret(it.key());
        it.value() = isSecret ? QJsonValue(QString(SecretMask)) : maskedJson(it.value());
    }
    // A key can be a path, but most are the names of our own fields.
    for (const QString &key : object.keys().filter("/"))
        object.insert(masked(key), object.take(key));
    return object;
}
