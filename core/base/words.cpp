#include "words.h"

#include "lists.h"
#include "terminalescapes.h"

#include <QLocale>
#include <QRegularExpression>

namespace {

// Counts insertions, deletions, changes and swaps of neighbours.
qsizetype editDistance(const QString &a, const QString &b)
{
    std::vector rows(a.size() + 1, std::vector<qsizetype>(b.size() + 1));
    for (qsizetype i = 0; i <= a.size(); ++i) {
        for (qsizetype j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                rows[i][j] = i + j;
                continue;
            }
            rows[i][j] = std::min({rows[i - 1][j] + 1, rows[i][j - 1] + 1,
                                   rows[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                rows[i][j] = std::min(rows[i][j], rows[i - 2][j - 2] + 1);
        }
    }
    return rows.back().back();
}

// The candidate that a typo most likely meant; empty if none is close.
QString nearestWord(const QString &typed, const QStringList &candidates)
{
    constexpr qsizetype LongestTypo = 64;
    const QString word = typed.left(LongestTypo).toLower();
    const auto sorted = [](QString text) {
        std::ranges::sort(text);
        return text;
    };
    QString best;
    // Among equally close words, one with the same letters wins: swapped keys are the usual slip.
    std::pair<qsizetype, bool> bestScore(std::clamp<qsizetype>(word.size() / 3, 1, 3) + 1, false);
    for (const QString &candidate : candidates) {
        const QString other = candidate.toLower();
        const std::pair score(editDistance(word, other), sorted(word) != sorted(other));
        if (score < bestScore) {
            bestScore = score;
            best = candidate;
        }
    }
    return best;
}

// Not through a QLocale, since one Text is shown in the user's language and in English.
Text withDecimalSign(const QString &text)
{
    if (!text.contains(u'.'))
        return text;
    return Text::tr("%1.%2").arg(text.section(u'.', 0, 0), text.section(u'.', 1));
}

} // namespace

QStringList splitTypedList(const QString &typed)
{
    static const QRegularExpression separators(R"([\s,;"'\[\]]+)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    // The compatibility form turns full-width commas and digits into plain ones.
    return typed.normalized(QString::NormalizationForm_KC).split(separators, Qt::SkipEmptyParts);
}

Text inOneList(const QList<Text> &names)
{
    Text list = names.value(0);
    for (const Text &name : names.mid(1))
        list = Text::tr("%1, %2").arg(list, name);
    return list;
}

Text suggestion(const QString &typed, const QStringList &candidates)
{
    const QString nearest = nearestWord(typed, candidates);
    if (!nearest.isEmpty())
        return Text::tr("Did you mean %1?").arg(nearest);
    if (candidates.isEmpty())
        return Text::tr("There are none to choose from.");
    return Text::tr("The choices are: %1.").arg(candidates.join(", "));
}

QStringList assignmentsOf(const QMap<QString, QString> &variables)
{
    QStringList assignments;
    for (const auto &[name, value] : variables.asKeyValueRange())
        assignments.append(name + u'=' + value);
    return assignments;
}

QString shellQuoted(const QString &word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+:,./-][A-Za-z0-9_@%+=:,./-]*\z)");
    if (plain.match(word).hasMatch())
        return word;
    return u'\'' + QString(word).replace(u'\'', R"('\'')") + u'\'';
}

QString shellCommand(const QStringList &words)
{
    return mapped(words, shellQuoted).join(u' ');
}

QString wellFormed(const QString &text)
{
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

QString printable(const QString &text)
{
    static const QRegularExpression controls(
        R"([\x00-\x08\x0b-\x1f\x7f-\x9f\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    return QString::fromUtf8(withoutTerminalEscapes(text.toUtf8())).remove(controls);
}

Text formatDecimal(double value, int decimals)
{
    return withDecimalSign(QString::number(value, 'f', decimals));
}

Text formatBytes(qint64 bytes)
{
    const int decimals = bytes >= (qint64(1) << 30) && bytes < (qint64(100) << 30) ? 1 : 0;
    return withDecimalSign(
        QLocale::c().formattedDataSize(bytes, decimals).replace(".0 ", " ").replace("bytes", "B"));
}

Text formatDuration(qint64 seconds)
{
    if (seconds < 60)
        return Text::tr("%1 s").arg(seconds);
    if (seconds < 3600)
        return Text::tr("%1 min %2 s").arg(seconds / 60, seconds % 60);
    return Text::tr("%1 h %2 min").arg(seconds / 3600, seconds / 60 % 60);
}

Text formatRoughDuration(qint64 seconds)
{
    const qint64 minutes = (seconds + 59) / 60;
    if (minutes <= 1)
        return Text::tr("about a minute");
    if (minutes <= 10)
        return Text::tr("about %1 minutes").arg(minutes);
    if (minutes <= 90)
        return Text::tr("about %1 minutes").arg((minutes + 4) / 5 * 5);
    return Text::tr("%1 to %2 hours").arg(minutes / 60, minutes * 5 / 4 / 60 + 1);
}
