#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/run/runfolder.h"
#include "tests/support/processes.h"
#include "tests/support/simulator.h"

#include <QLocalSocket>

// Surroundings that are unkind. A full disk and a killed worker are in tst_survival.
class HostConditionsTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;

    Outcome within(const QStringList &surroundings, const QStringList &arguments) const
    {
        return Sandbox::run(QStringList{"bwrap", "--dev-bind", "/", "/"} + surroundings
                            + QStringList{Sandbox::program("rocm-assistant")} + arguments);
    }

    void writeWaitingRecipes() const
    {
        m_box->writeRecipe("first", "echo >> \"$box/builds\"; echo 1 > \"$out/first\"");
        m_box->writeRecipe("second",
                           "touch \"$box/waiting\"; " + Sandbox::awaiting("go")
                               + "echo 2 > \"$out/second\"",
                           "needs = ['first']");
    }

private slots:
    void init()
    {
        m_box.emplace();
        m_box->writeRecipe("demo", "echo made > \"$out/demo\"");
    }

    void aReadOnlyHomeIsNamedAndLookingStillWorks()
    {
        REQUIRE_SIMULATOR();
        const QStringList readOnly{"--ro-bind", m_box->path("home"), m_box->path("home")};
        const Outcome install = within(readOnly, m_box->installArguments({"demo"}));
        QVERIFY2(install.status > 0, install.describe());
        EXPECT_CONTAINS(install.output, m_box->path("home"));
        EXPECT_CONTAINS(install.output, "Read-only file system");
        for (const QStringList &command : {QStringList{"detect"},
                                           {"recommend"},
                                           {"setups"},
                                           {"bundle", "--output", m_box->path("help.zip")}}) {
            const Outcome outcome = within(readOnly, command);
            EXPECT_STATUS(outcome, 0);
        }
    }

    void twoInstancesAtOnceBuildOnce()
    {
        writeWaitingRecipes();
        BackgroundAssistant one(m_box->installArguments({"second"}));
        BackgroundAssistant other(m_box->installArguments({"second"}));
        QTRY_VERIFY_WITH_TIMEOUT(m_box->exists("waiting"), 60'000);
        EXPECT_CONTAINS(m_box->install({"demo"}).output, "is still running");
        m_box->write("go", "");
        for (BackgroundAssistant *instance : {&one, &other}) {
            const Outcome outcome = instance->finish();
            EXPECT_STATUS(outcome, 0);
        }
        QCOMPARE(m_box->read("builds"), "\n");
    }

    void aWorkerWhoseClientLingersEndsCleanly()
    {
        const QString prefix = m_box->path("prefix");
        writeWaitingRecipes();
        BackgroundAssistant install(m_box->installArguments({"second"}));
        QTRY_VERIFY_WITH_TIMEOUT(m_box->exists("waiting"), 60'000);
        const qint64 worker = workerOf(prefix);
        QLocalSocket lingering;
        lingering.connectToServer(RunFolder::forPrefix(prefix).address());
        QVERIFY(lingering.waitForConnected());
        m_box->write("go", "");
        QCOMPARE(install.finish().status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(worker), 60'000);
        QCOMPARE(readFile(RunFolder::forPrefix(prefix).path() + "/worker-output.txt", 4096).value(),
                 "");
    }

    void aPrefixThatVanishesDuringARunIsNotCalledFinished()
    {
        writeWaitingRecipes();
        BackgroundAssistant install(m_box->installArguments({"second"}));
        QTRY_VERIFY_WITH_TIMEOUT(m_box->exists("waiting"), 60'000);
        QVERIFY(removeTree(m_box->path("prefix")));
        m_box->write("go", "");
        const Outcome outcome = install.finish();
        EXPECT_STATUS(outcome, 1);
        EXPECT_CONTAINS(outcome.output, "were removed during the install");

        QCOMPARE(m_box->install({"second"}).status, 0);
        QCOMPARE(m_box->read("prefix/first") + m_box->read("prefix/second"), "1\n2\n");
        QCOMPARE(m_box->read("builds"), "\n");
    }

    void aVanishedSetupIsNamedAndRepaired()
    {
        QCOMPARE(m_box->install({"demo"}).status, 0);
        QVERIFY(removeTree(m_box->path("prefix")));
        EXPECT_CONTAINS(Sandbox::assistant({"setups", "--json"}).output, "\"health\":\"missing\"");
        const Outcome exec = Sandbox::assistant({"exec", "--", "true"});
        QVERIFY(exec.status > 0);
        EXPECT_CONTAINS(exec.errors, m_box->path("prefix"));
        const Outcome repair = Sandbox::assistant({"setups", "repair", "--yes"});
        EXPECT_STATUS(repair, 0);
        QCOMPARE(m_box->read("prefix/demo"), "made\n");
    }

    void aRunOutlivesTheApplication()
    {
        writeWaitingRecipes();
        const QString helpers = QFileInfo(Locations::helper("worker")).path();
        const QString copy = m_box->path("application");
        QVERIFY(makeFolder(copy));
        QCOMPARE(Sandbox::run({"cp", Sandbox::program("rocm-assistant"),
                               helpers + "/rocm-assistant-worker", helpers + "/rocm-assistant-slot",
                               helpers + "/rocm-assistant-archiver", copy})
                     .status,
                 0);
        QProcess install;
        install.start(copy + "/rocm-assistant", m_box->installArguments({"second"}));
        QTRY_VERIFY_WITH_TIMEOUT(m_box->exists("waiting"), 60'000);
        QVERIFY(removeTree(copy));
        m_box->write("go", "");
        QVERIFY(install.waitForFinished(60'000));
        QVERIFY2(install.exitCode() == 0, install.readAllStandardOutput());
        QCOMPARE(m_box->read("prefix/second"), "2\n");
    }

    void aClockThatJumpsChangesNoDuration_data()
    {
        QTest::addColumn<QString>("jump");
        QTest::newRow("back") << "-400d";
        QTest::newRow("forward") << "+400d";
    }

    void aClockThatJumpsChangesNoDuration()
    {
        QFETCH(QString, jump);
        const QString library = "/usr/lib/x86_64-linux-gnu/faketime/libfaketimeMT.so.1";
        REQUIRE_OR_SKIP(QFile::exists(library), "faketime is not installed");
        m_box->writeRecipe("demo", "date +%Y > \"$box/before\"; echo " + jump
                                       + " > \"$box/next\"; mv \"$box/next\" \"$box/clock\"; "
                                         "sleep 2; date +%Y > \"$out/after\"");
        const StringMap jumping{{"LD_PRELOAD", library},
                                {"FAKETIME_TIMESTAMP_FILE", m_box->write("clock", "+0d\n")},
                                {"FAKETIME_NO_CACHE", "1"},
                                {"FAKETIME_DONT_FAKE_MONOTONIC", "1"},
                                {"FAKETIME_FORCE_MONOTONIC_FIX", "0"},
                                {"NO_FAKE_STAT", "1"}};
        const Outcome outcome = Sandbox::assistant(m_box->installArguments({"demo"}), jumping);
        EXPECT_STATUS(outcome, 0);
        QVERIFY(m_box->read("before") != m_box->read("prefix/after"));
        const qint64 elapsedMs = outcome.documents().last()["elapsed_ms"].toInteger();
        QVERIFY2(elapsedMs > 0 && elapsedMs < 3'600'000, outcome.describe());
        QVERIFY(!outcome.output.contains("stalled"));
        QCOMPARE(m_box->install({"demo"}).packageStates()["demo"], "present");
    }

    void withoutANetworkADownloadSaysSoAndTheRestIsKept()
    {
        REQUIRE_SIMULATOR();
        m_box->writeRecipe("remote", "true",
                           "[source]\nurls = ['http://127.0.0.1:1/remote.tar.gz']\n"
                           "sha256 = '"
                               + QString(64, u'0') + u'\'');
        const Outcome outcome =
            within({"--unshare-net"}, m_box->installArguments({"demo", "remote"}));
        EXPECT_STATUS(outcome, 1);
        QCOMPARE(outcome.packageStates(), (StringMap{{"demo", "made"}, {"remote", "failed"}}));
        EXPECT_CONTAINS(outcome.output, "127.0.0.1:1/remote.tar.gz");
    }

    void anyLocaleAndHomeFolderWillDo_data()
    {
        QTest::addColumn<QString>("locale");
        for (const char *locale :
             {"C", "de_DE.UTF-8", "tr_TR.UTF-8", "ar_EG.UTF-8", "ru_RU.KOI8-R"})
            QTest::newRow(locale) << locale;
    }

    // As in every test, there is no D-Bus either.
    void anyLocaleAndHomeFolderWillDo()
    {
        QFETCH(QString, locale);
        const QString home = m_box->path("Zoë's Büro é");
        QVERIFY(makeFolder(home));
        const StringMap surroundings{{"HOME", home}, {"LC_ALL", locale}};
        const Outcome install =
            Sandbox::assistant({"install", "--yes", "--json", "--recipes", m_box->path("recipes"),
                                "--prefix", "~/münchen", "--targets", "GFX1012", "demo"},
                               surroundings);
        EXPECT_STATUS(install, 0);
        QCOMPARE(install.packageStates()["demo"], "made");
        const Outcome used = Sandbox::assistant(
            {"exec", "--", "sh", "-c", "cat \"$ROCM_ASSISTANT_SETUP/demo\""}, surroundings);
        QCOMPARE(used.output + used.errors, "made\n");
        const Outcome list = Sandbox::assistant({"setups", "--json"}, surroundings);
        EXPECT_CONTAINS(list.output, home + "/münchen");
        EXPECT_CONTAINS(list.output, "\"health\":\"ready\"");
        QCOMPARE(Sandbox::assistant({"bundle", "--output", "~/Hülfe.zip"}, surroundings).status, 0);
        QVERIFY(QFile::exists(home + "/Hülfe.zip"));
    }
};

QTEST_GUILESS_MAIN(HostConditionsTest)
#include "tst_hostconditions.moc"
