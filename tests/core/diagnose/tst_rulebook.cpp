#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/catalogue/cataloguestore.h"
#include "core/diagnose/patternparts.h"
#include "core/diagnose/rulebook.h"

#include <QTest>

namespace {

QString troubleshootingEntries()
{
    Findings all;
    for (const LogRule &rule : builtInRuleBook().rules) {
        all.append(rule.readings.last().finding);
        all += mapped(rule.readings, &Reading::finding);
    }
    all += builtInCatalogue().findings.values() + mapped(builtInCatalogue().rules, &Rule::finding);
    const auto prose = [](const Text &text) {
        static const QRegularExpression placeholder(R"(\{(\w+)\})");
        return text.english()
            .replace(u'*', "\\*")
            .replace(u'<', "\\<")
            .replace(placeholder, "`\\1`");
    };
    QMap<QString, QStringList> entries;
    for (const Finding &finding : std::as_const(all)) {
        const QString start = "- **" + prose(finding.title) + "** " + prose(finding.remedy);
        const auto isSame = [&](const QString &entry) { return entry.startsWith(start); };
        if (std::ranges::none_of(entries[finding.id], isSame))
            entries[finding.id].append(
                finding.command.isEmpty() ? start : start + "\n  `" + finding.command + u'`');
    }
    QStringList sections;
    for (const auto &[id, list] : entries.asKeyValueRange())
        sections.append("## " + id + "\n\n" + list.join(u'\n') + u'\n');
    return sections.join(u'\n');
}

} // namespace

class RuleBookTest : public QObject
{
    Q_OBJECT

private slots:
    // A repeat left in a part makes the search of a long log many times slower.
    void requiredPartsHoldNoRepeats()
    {
        using Lists = QList<QStringList>;
        QCOMPARE(requiredParts("Patch [^ ]+ (failed|is bad).*: "),
                 Lists({{"Patch ", " (failed|is bad)"}}));
        QCOMPARE(requiredParts("manifest (unknown|for .* is gone)|no image"),
                 Lists({{"manifest unknown"}, {"manifest for ", " is gone"}, {"no image"}}));
        QCOMPARE(requiredParts("certificate (of [^ ]+ )?is (?<days>[0-9]{1,3}) days old"),
                 Lists({{"certificate ", " days old"}}));
    }

    void theRulesAskOnlyForWhatExists()
    {
        const RuleBook &book = builtInRuleBook();
        QStringList known = mapped(book.clues, &Clue::name);
        for (const Search &search : book.searches()) {
            known += search.pattern.valueNames();
            for (const LogPattern &pattern : {search.pattern, search.unless, search.near})
                QCOMPARE(pattern.problem(), QString());
        }
        for (const QString &manager : allIds<PackageManager>())
            known.append("uses_" + manager);
        QString code;
        for (const QString &file : QStringList{"logfacts.cpp", "diagnose.cpp"})
            code += readTextFile(SOURCE_DIR "/core/diagnose/" + file, 1 << 20).value();

        QStringList ids = mapped(builtInCatalogue().findings.values(), &Finding::id);
        for (const LogRule &rule : book.rules)
            ids.append(rule.readings.last().finding.id);
        for (const LogRule &rule : book.rules) {
            for (const QString &id : rule.explains + rule.askMachine)
                QVERIFY2(ids.contains(id), qPrintable(id));
            for (const Reading &reading : rule.readings) {
                for (QString name : reading.when + reading.placeholders()) {
                    name.remove(u'!');
                    QVERIFY2(known.contains(name) || code.contains(u'"' + name + u'"'),
                             qPrintable(name));
                }
                // A fix takes its values from the facts that the remedy names.
                if (reading.fix == Fix::Kind::FewerJobs)
                    QVERIFY(reading.placeholders().contains("fewer_jobs"));
                if (reading.fix == Fix::Kind::ChangeSystem)
                    QVERIFY(reading.placeholders().contains("packages"));
            }
        }
    }

    void theManualListsEveryFinding()
    {
        const QString path = SOURCE_DIR "/docs/troubleshooting.md";
        const QString page = readTextFile(path, 1 << 20).value();
        const QString current = page.left(page.indexOf("## ")) + troubleshootingEntries();
        if (qEnvironmentVariableIsSet("UPDATE_DOCS"))
            QVERIFY(writeFile(path, current.toUtf8()));
        else
            QVERIFY2(page == current, "Regenerate it: UPDATE_DOCS=1 build/bin/tst_rulebook");
    }
};

QTEST_GUILESS_MAIN(RuleBookTest)
#include "tst_rulebook.moc"
