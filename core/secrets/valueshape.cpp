#include "valueshape.h"

#include "maskingrules.h"

namespace {

bool isTechnical(const QString &value)
{
    return maskingRules().technicalValue.match(value).hasMatch();
}

bool hasLetterAndDigit(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isLetter(); })
           && std::ranges::any_of(text, [](QChar c) { return c.isDigit(); });
}

// Names are made of words: the kind of character seldom changes, and most lower-case letters stand
// in runs of three or more.
bool hasRandomCase(QStringView text)
{
    qsizetype upper = 0;
    qsizetype lower = 0;
    qsizetype changes = 0;
    qsizetype inWords = 0;
    qsizetype run = 0;
    QChar previous;
    for (const QChar c : text) {
        upper += c.isUpper();
        lower += c.isLower();
        changes += c.isLetterOrNumber() && previous.isLetterOrNumber()
                   && c.category() != previous.category();
        run = c.isLower() ? run + 1 : 0;
        inWords += run == 3 ? 3 : run > 3;
        previous = c;
    }
    const qsizetype size = text.size();
    return 5 * std::min(upper, lower) >= size && 3 * changes >= size && 5 * inWords < 2 * size;
}

} // namespace

bool looksGenerated(const QString &value, qsizetype shortest)
{
    static const QRegularExpression stretches("[A-Za-z0-9]{8,}+");
    static const QRegularExpression uuid(R"(\A[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-)");
    // "manylinux2014", "Qwen2Tokenizer", "nightly20251012", "MT128x128x16"
    static const QRegularExpression name(
        R"(\A(?:[A-Za-z]++(?:\d{1,4}+[A-Za-z]?|\d[A-Za-z]++|20\d{6})|(?:[A-Z][a-z]++\d{0,3}+)++)"
        R"(|[A-Za-z]*+\d++(?:x\d++)++|[a-z]++\d++[a-z]?20\d{6})\z)");
    if (value.size() < shortest || isTechnical(value))
        return false;
    for (const QRegularExpressionMatch &match : stretches.globalMatch(value)) {
        const QString stretch = match.captured();
        const bool isMixed = hasLetterAndDigit(stretch) && !name.match(stretch).hasMatch();
        if (stretch.size() >= shortest
            && (isMixed || (stretch.size() >= 16 && hasRandomCase(stretch)))) {
            return true;
        }
    }
    return uuid.match(value).hasMatch() || looksRandom(value);
}

bool looksLikePassword(const QString &value)
{
    static const QRegularExpression unlikeAWord(R"(\p{L}[!@#$%^&*+~]|[!@#%^&*+~]\p{L}|[a-z]{18})");
    constexpr qsizetype Shortest = 6;
    return value.size() >= Shortest && !isTechnical(value)
           && (hasLetterAndDigit(value) || unlikeAWord.match(value).hasMatch()
               || looksGenerated(value, 16));
}

bool looksRandom(QStringView value)
{
    constexpr qsizetype Shortest = 20;
    const qsizetype marks =
        std::ranges::count_if(value, [](QChar c) { return !c.isLetterOrNumber() && c != u'='; });
    return value.size() >= Shortest && 8 * marks <= value.size() && hasRandomCase(value);
}

bool isPlaceholder(const QString &value)
{
    return value.isEmpty() || maskingRules().placeholder.match(value).hasMatch();
}
