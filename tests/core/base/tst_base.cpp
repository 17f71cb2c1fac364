#include "core/base/files.h"
#include "core/base/settings.h"
#include "core/base/toml.h"
#include "core/base/version.h"
#include "core/base/words.h"
#include "core/catalogue/cataloguestore.h"
#include "core/model/targetname.h"
#include "core/process/logtail.h"
#include "core/process/packagelog.h"
#include "core/recipes/expand.h"
#include "tests/support/sandbox.h"

class BaseTest : public QObject
{
    Q_OBJECT

private slots:
    void argumentsAreNeverSubstitutedAgain()
    {
        const Text text = Text::tr("%1 and %2").arg(QString("50%2 {x}"), Text::tr("%1 s").arg(3));
        QCOMPARE(text.english(), "50%2 {x} and 3 s");
        QCOMPARE(Text::fromJson(text.toJson()).english(), text.english());
        QCOMPARE(expand("${a} $${a} $a $$ ${b:-c}", {{"a", "${b}"}, {"b", "no"}}),
                 "${b} ${a} $a $$ ${b:-c}");
    }

    void quotedWordsSurviveTheShell()
    {
        const QStringList words{"plain", "",     "a b", "it's", "$HOME `id` $(id)",
                                "*",     "a\nb", "~",   "x=y",  "é\\"};
        const Outcome outcome = Sandbox::run({"sh", "-c", "printf '[%s]' " + shellCommand(words)});
        QCOMPARE(outcome.output, u'[' + words.join("][") + u']');
    }

    void foreignTextLosesItsEscapes()
    {
        QCOMPARE(printable("\x1b[1;31mred\x1b[0m \x1b]0;title\x07ok\x08\tend\n"), "red ok\tend\n");
    }

    void versionsCompareAsNumbers()
    {
        const VersionRange range = VersionRange::parse(">=7.2 <10").value();
        QVERIFY(range.contains(leadingVersion("7.14.1")));
        QVERIFY(range.contains(leadingVersion("7.2")));
        QVERIFY(!range.contains(leadingVersion("10.0.0")));
        QCOMPARE(leadingVersion("6.17.0-19-generic"), QVersionNumber({6, 17, 0, 19}));
        QVERIFY(!VersionRange::parse("~6"));
        QVERIFY(versionMatches("2.9", "2.9.1") && versionMatches("6.4.0", "6.4"));
        QVERIFY(!versionMatches("2.1", "2.15.0"));
    }

    void targetsAreReadAsTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::newRow("capitals") << "GFX1012" << "gfx1012";
        QTest::newRow("features") << "gfx90a:xnack-" << "gfx90a";
        QTest::newRow("rocminfo") << "amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-" << "gfx90a";
        QTest::newRow("separators") << " gfx906;gfx1012, gfx90c gfx906," << "gfx906 gfx1012 gfx90c";
        QTest::newRow("pasted list") << "['gfx900', \"1030\"]" << "gfx900 gfx1030";
        QTest::newRow("full width") << "gfx900，gfx１０３０" << "gfx900 gfx1030";
    }
    void targetsAreReadAsTyped()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, expected);
        QCOMPARE(parseTargets(typed, builtInCatalogue().targetNames()).value().join(u' '),
                 expected);
    }

    void typosGetTheNearestTarget()
    {
        const StringMap meant{{"gfx1021", "gfx1012"},
                              {"gxf1100", "gfx1100"},
                              {"gfx8O3", "gfx803"},
                              {"10.3.0", "gfx1030"}};
        for (const auto &[typed, target] : meant.asKeyValueRange()) {
            EXPECT_CONTAINS(
                parseTargets(typed, builtInCatalogue().targetNames()).error().message.english(),
                "Did you mean " + target + u'?');
        }
    }

    void targetSpellingsAgree()
    {
        QCOMPARE(targetFromKfdNumber(90010), "gfx90a");
        QCOMPARE(overrideValueFor("gfx90c"), "9.0.12");
        QCOMPARE(targetFromOverrideValue("gfx1030"), "");
        for (const QString &target : builtInCatalogue().targetNames()) {
            QCOMPARE(targetFromKfdNumber(kfdNumberOf(target).value()), target);
            QCOMPARE(targetFromOverrideValue(overrideValueFor(target)), target);
        }
    }

    void deepTomlIsRefused()
    {
        EXPECT_CONTAINS(
            parseToml(QString("a.").repeated(3000) + "b = 1", "f").error().message.english(),
            "levels deep");
        EXPECT_CONTAINS(
            parseToml(QString("a.").repeated(500000) + "b = 1", "f").error().message.english(),
            "longer than");
    }

    void storedFilesAreNeverLost()
    {
        const Sandbox box;
        const QString file = "home/.config/rocm-assistant/settings.json";
        box.write(file, R"({"schema": 2})");
        QCOMPARE(saveSettings({Appearance::Dark}).error().code, "newer-format");
        QCOMPARE(box.read(file), R"({"schema": 2})");

        box.write(file, "{broken");
        QVERIFY(saveSettings({Appearance::Dark}));
        QCOMPARE(box.read(file + ".damaged"), "{broken");
        QCOMPARE(loadSettings().appearance, Appearance::Dark);
    }

    void aMistypedSettingNeverTurnsTheNetworkOn()
    {
        const Sandbox box;
        QVERIFY(loadSettings().looksForReleases);
        for (const QByteArray &entry :
             QByteArrayList{R"("look_for_releases": false)", R"("look_for_releases": "no")",
                            R"("look_for_releases": False)", R"("look-for-releases": false)"}) {
            box.write("home/.config/rocm-assistant/settings.json",
                      R"({"schema": 1, )" + entry + '}');
            QVERIFY2(!loadSettings().looksForReleases, entry.constData());
        }
    }

    void progressIsFoundInOutput()
    {
        const Sandbox box;
        PackageLog log(box.path("log"));
        const auto seen = [&](const QByteArray &output) {
            const std::optional<Progress> progress = log.append(output);
            return progress ? QString("%1/%2").arg(progress->done).arg(progress->total) : QString();
        };
        QCOMPARE(seen("[1/9] a\n[2/9] b\nwarning\n"), "2/9");
        QCOMPARE(seen("note\n[3"), "");
        QCOMPARE(seen("/9] c\n"), "3/9");
        QCOMPARE(seen("[ 45%] Building\n"), "45/100");
        QCOMPARE(seen("Receiving objects:  10% (5/50)\rReceiving objects:  12% (6/50)\r"), "6/50");
        QCOMPARE(seen("pmstatus:libfoo:amd64:50.0000:Installing\n"), "75/100");
    }

    void aLogIsFollowedInWholeLines()
    {
        const Sandbox box;
        PackageLog log(box.path("log"));
        log.append("one\n10%\r20%\r\ntw");
        LogTail tail = LogTail{box.path("log")}.advanced();
        QCOMPARE(tail.newLines, QStringList({"one", "20%"}));
        log.append("o\n");
        tail = tail.advanced();
        QCOMPARE(tail.newLines, QStringList{"two"});
        QVERIFY(!tail.hasGap);

        log.append(QByteArray("a long line\n").repeated(100000) + "last\n");
        tail = tail.advanced();
        QVERIFY(tail.hasGap && tail.newLines.size() < 10000);
        QCOMPARE(tail.newLines.first(), "a long line");
        QCOMPARE(tail.newLines.last(), "last");
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "tst_base.moc"
