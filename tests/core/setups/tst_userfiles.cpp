#include "core/base/lists.h"
#include "core/catalogue/cataloguestore.h"
#include "core/machine/detect.h"
#include "core/planner/portability.h"
#include "core/run/runfolder.h"
#include "tests/support/fakemachine.h"
#include "tests/support/userfiles.h"

// What the user wrote or edited is kept, or else named in the plan, agreed to and backed up. Wheel
// setups are in tst_wheelownership.
class UserFilesTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;

    QString overwriting(const QString &path) const { return "overwrite " + m_box->path(path); }

    void writeProgramRecipe(const QString &name, const QString &text = "ours") const
    {
        m_box->writeRecipe(name,
                           R"(mkdir -p "$out/bin"; echo )" + text + R"( > "$out/bin/${name}")");
    }

private slots:
    void init()
    {
        m_box.emplace();
        writeProgramRecipe("a");
        writeProgramRecipe("b");
        QCOMPARE(m_box->install({"a"}).status, 0);
    }

    void aStoredPlanNeverTakesOverAStrangersFolder_data()
    {
        QTest::addColumn<QStringList>("verb");
        QTest::newRow("resume") << QStringList{"resume"};
        QTest::newRow("retry") << QStringList{"retry", "a"};
        QTest::newRow("reset") << QStringList{"reset", "a"};
    }
    void aStoredPlanNeverTakesOverAStrangersFolder()
    {
        QFETCH(const QStringList, verb);
        QVERIFY(removeTree(m_box->path("prefix")));
        m_box->write("prefix/bin/a", "mine");
        const Outcome outcome = Sandbox::assistant(QStringList{"run", "--json"} + verb);
        EXPECT_STATUS(outcome, 1);
        EXPECT_CONTAINS(outcome.output, R"("code":"location-unusable")");
        QCOMPARE(entriesOf(m_box->path("prefix")), QStringList{"bin"});
        QCOMPARE(m_box->read("prefix/bin/a"), "mine");
    }

    void aNewPackageStopsAtTheUsersFileUntilAPlanHasNamedIt()
    {
        m_box->write("prefix/bin/b", "mine");
        for (const Outcome &outcome :
             {m_box->install({"b"}), Sandbox::assistant({"run", "resume", "--json"})}) {
            EXPECT_STATUS(outcome, 1);
            EXPECT_CONTAINS(outcome.output, R"("code":"file-conflict")");
            QCOMPARE(m_box->read("prefix/bin/b"), "mine");
        }

        QCOMPARE(changesIn(m_box->install({"b", "--dry-run"})), {overwriting("prefix/bin/b")});
        const Outcome agreed = m_box->install({"b"});
        EXPECT_STATUS(agreed, 0);
        QCOMPARE(m_box->read("prefix/bin/b"), "ours\n");
        QCOMPARE(backupsHolding("mine").size(), 1);
        EXPECT_CONTAINS(agreed.output, backupsHolding("mine").first());
        QCOMPARE(changesIn(m_box->install({"b", "--dry-run"})), QStringList());
    }

    void aRepairNamesAndBacksUpWhatWasEdited_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"prefix/bin/a", "prefix/activate", "prefix/activate.fish"})
            QTest::newRow(file) << file;
    }
    void aRepairNamesAndBacksUpWhatWasEdited()
    {
        QFETCH(const QString, file);
        const QString original = m_box->read(file);
        for (const QString &edit : QStringList{"first edit", "second edit"}) {
            m_box->write(file, edit.toUtf8());
            // Consent to losing one edit is none for the next.
            QCOMPARE(Sandbox::assistant({"run", "resume"}).status, 1);
            QCOMPARE(m_box->read(file), edit);
            QCOMPARE(changesIn(setups({"repair", "--dry-run"})), {overwriting(file)});
            EXPECT_CONTAINS(
                Sandbox::assistant({"setups", "repair", "--dry-run"}).output.simplified(),
                m_box->path(file) + " is backed up");
            QCOMPARE(setups({"repair"}).status, 0);
            QCOMPARE(m_box->read(file), original);
        }
        QCOMPARE(setups({"remove", "prefix", "--with-additions"}).status, 0);
        QCOMPARE(setups({"clean", "--all"}).status, 0);
        QCOMPARE(backupsHolding("first edit").size(), 1);
        QCOMPARE(backupsHolding("second edit").size(), 1);
    }

    void ourOwnFilesAreReplacedWithNoBackup()
    {
        writeProgramRecipe("a", "newer");
        QCOMPARE(changesIn(m_box->install({"a", "--dry-run"})), QStringList{"replace a 1 1"});
        QCOMPARE(m_box->install({"a"}).status, 0);
        QCOMPARE(m_box->read("prefix/bin/a"), "newer\n");
        QVERIFY(!QFile::exists(Locations::data() + "/backups"));
    }

    void anEditedFileOutlivesItsPackage()
    {
        QCOMPARE(m_box->install({"b"}).status, 0);
        m_box->write("prefix/bin/b", "edited b");
        QCOMPARE(setups({"rollback", "--to", "1"}).status, 0);
        QCOMPARE(m_box->read("prefix/bin/b"), "edited b");

        m_box->write("prefix/bin/a", "edited a");
        m_box->write("prefix/bin/__pycache__/notes.txt", "mine");
        const Outcome removed = setups({"remove", "prefix"});
        QCOMPARE(toStringList(removed.json()["additions"]),
                 QStringList({"bin/__pycache__/notes.txt", "bin/a", "bin/b"}));
        QCOMPARE(m_box->read("prefix/bin/a"), "edited a");
        QCOMPARE(m_box->read("prefix/bin/__pycache__/notes.txt"), "mine");
    }

    void anImportNamesWhatItRemovesAndKeepsAWayBack()
    {
        const QString file = m_box->path("build");
        QCOMPARE(setups({"export", file}).status, 0);
        writeProgramRecipe("a", "newer");
        writeProgramRecipe("b", "added");
        QCOMPARE(m_box->install({"a", "b"}).status, 0);
        QCOMPARE(changesIn(setups({"import", file, "--dry-run"})),
                 QStringList({"replace a 1 1", "remove b 1"}));
        EXPECT_CONTAINS(Sandbox::assistant({"setups", "import", file, "--dry-run"}).output,
                        "b 1 is removed.");
        QCOMPARE(setups({"import", file}).status, 0);
        QVERIFY(!m_box->exists("prefix/bin/b"));
        QCOMPARE(setups({"rollback", "--to", "3"}).status, 0);
        QCOMPARE(m_box->read("prefix/bin/a") + m_box->read("prefix/bin/b"), "newer\nadded\n");

        QVERIFY(removeTree(Locations::cache()));
        QCOMPARE(setups({"import", file}).status, 0);
        QCOMPARE(backupsHolding("newer\n").size(), 1);
        QCOMPARE(backupsHolding("added\n").size(), 1);
    }

    void anExportTouchesNoOtherFile()
    {
        m_box->write("out/build.part", "mine");
        const QString file = m_box->write("out/build", "earlier");
        QCOMPARE(Sandbox::assistant({"setups", "export", file}).status, 2);
        QCOMPARE(m_box->read("out/build"), "earlier");
        const Outcome outcome = setups({"export", file});
        EXPECT_STATUS(outcome, 0);
        QCOMPARE(entriesOf(m_box->path("out")), QStringList({"build", "build.part"}));
        QCOMPARE(m_box->read("out/build.part"), "mine");
        QCOMPARE(backupsHolding("earlier"), {outcome.json()["backup"].toString()});

        QVERIFY(QFile::link(m_box->path("unplugged disk"), m_box->path("out/link")));
        QCOMPARE(Sandbox::assistant({"setups", "export", m_box->path("out/link")}).status, 2);
        QVERIFY(QFileInfo(m_box->path("out/link")).isSymLink());
    }

    void anExportLeavesThisMachinesVariablesBehind()
    {
        Setup setup = loadSetup(m_box->path("prefix")).value();
        setup.environment.insert({{"ROCR_VISIBLE_DEVICES", "1"},
                                  {"HSA_OVERRIDE_GFX_VERSION_2", "10.3.0"},
                                  {"A_HOME", "/kept"}});
        setup.unsetVariables = QStringList{"HIP_VISIBLE_DEVICES"};
        setup.workaround = {{"HSA_ENABLE_SDMA", "0"}};
        QVERIFY(saveSetup(setup));
        const QString file = m_box->path("build");
        QCOMPARE(setups({"export", file}).status, 0);
        const QString archiver = Locations::helper("archiver");
        Sandbox::run({archiver, "extract", file, m_box->path("unpacked")});
        static const QRegularExpression ofThisMachine("VISIBLE|HSA_");
        EXPECT_CONTAINS(m_box->read("unpacked/build.json"), "A_HOME");
        QVERIFY(!m_box->read("unpacked/build.json").contains(ofThisMachine));

        // As 0.1.0 exported it.
        QJsonObject description = loadJson(m_box->path("unpacked/build.json")).value();
        description.insert("setup", toJson(setup));
        QVERIFY(saveJson(m_box->path("unpacked/build.json"), description));
        Sandbox::run({archiver, "create", file, m_box->path("unpacked")});
        QVERIFY(removeTree(m_box->path("prefix")) && removeTree(m_box->path("home")));
        QCOMPARE(setups({"import", file}).status, 0);
        EXPECT_CONTAINS(m_box->read("prefix/activate"), "A_HOME");
        QVERIFY(!m_box->read("prefix/activate").contains(ofThisMachine));

        // The workaround that is found on this machine stays through a repair.
        setup = loadSetup(m_box->path("prefix")).value();
        setup.workaround = {{"HSA_ENABLE_SDMA", "0"}};
        QVERIFY(saveSetup(setup));
        QCOMPARE(setups({"repair"}).status, 0);
        EXPECT_CONTAINS(m_box->read("prefix/activate"), "HSA_ENABLE_SDMA");
    }

    void anImportChoosesTheVariablesForItsOwnMachine()
    {
        const Catalogue catalogue = activeCatalogue().catalogue;
        Setup exported;
        exported.stack = "source-6.4";
        exported.targets = QStringList{"gfx1030"};
        exported.environment = {{"ROCR_VISIBLE_DEVICES", "1"}};
        FakeMachine other(m_box->path("machine"));
        const auto variables = [&] {
            return fittedTo(detectMachine(other.sysroot(), catalogue), catalogue, exported)
                .environment;
        };
        other.addGpu({.target = "gfx1030"});
        QVERIFY(!variables().contains("ROCR_VISIBLE_DEVICES"));
        other.addGpu({.target = "gfx1036"});
        QCOMPARE(variables().value("ROCR_VISIBLE_DEVICES"), "0");
    }

    void cleaningAsksAndKeepsWhatIsNotOursOrStillNeeded()
    {
        QVERIFY(QFile::rename(Locations::cache(), m_box->path("disk"))
                && QFile::link(m_box->path("disk"), Locations::cache()));
        const QStringList strangers{"disk/thesis.pdf", "disk/packages/mine.tar.zst",
                                    "disk/sources/main.c", "disk/work/notes/today",
                                    "disk/transfer-photos/cat.jpg"};
        for (const QString &path : strangers)
            m_box->write(path, "mine");
        const QString download = "disk/sources/" + QString(64, u'a');
        m_box->write(download, "a download");
        writeProgramRecipe("a", "newer");
        QCOMPARE(m_box->install({"a"}).status, 0);
        m_box->writeRecipe(
            "slow", R"(test -e "$box/fixed")", {},
            QString("prepare = [['sh', '-c', 'echo >> %1']]").arg(m_box->path("prepared")));
        QCOMPARE(m_box->install({"slow"}).status, 1);

        QCOMPARE(Sandbox::assistant({"setups", "clean"}).status, 2);
        QCOMPARE(setups({"clean", "--dry-run"}).status, 0);
        QVERIFY(m_box->exists(download));
        const Outcome cleaned = setups({"clean"});
        QCOMPARE(fromJsonArray(cleaned.json()["kept"],
                               [](const QJsonObject &part) { return part["kind"].toString(); }),
                 QStringList({"archives", "unfinished-build"}));
        QVERIFY(!m_box->exists(download));
        m_box->write("fixed", {});
        QCOMPARE(Sandbox::assistant({"run", "resume"}).status, 0);
        QCOMPARE(m_box->read("prepared"), "\n");
        QCOMPARE(setups({"rollback", "--to", "1"}).status, 0);

        QCOMPARE(setups({"clean", "--all"}).json()["cache_bytes"].toInt(-1), 0);
        QCOMPARE(entriesOf(m_box->path("disk/packages")), QStringList{"mine.tar.zst"});
        for (const QString &path : strangers)
            QCOMPARE(m_box->read(path), "mine");
    }

    void cleaningKeepsTheOnlyCopyOfAnImport()
    {
        QCOMPARE(setups({"export", m_box->path("build")}).status, 0);
        QVERIFY(removeTree(m_box->path("prefix")) && removeTree(m_box->path("home")));
        QCOMPARE(setups({"import", m_box->path("build")}).status, 0);
        QCOMPARE(setups({"clean"}).status, 0);
        QVERIFY(removeTree(m_box->path("prefix")));
        QCOMPARE(setups({"repair"}).status, 0);

        QCOMPARE(setups({"remove", "prefix"}).status, 0);
        QCOMPARE(setups({"clean"}).json()["cache_bytes"].toInt(-1), 0);
    }

    void plansJournalsAndLogsAreForTheUserAlone()
    {
        const QFile::Permissions ofOthers(0x0077);
        const QString runs = Locations::state() + "/runs";
        QVERIFY(QFile::setPermissions(runs, QFile::Permissions(0x7755))); // as 0.1.0 left it
        m_box->writeRecipe("broken", "false");
        QCOMPARE(m_box->install({"broken"}).status, 1);
        QStringList paths{workFolderFor(m_box->path("prefix"))};
        for (const FileEntry &entry : walkTree(Locations::state())) {
            if (entry.path.startsWith("runs") || entry.path.startsWith("logs"))
                paths.append(Locations::state() + u'/' + entry.path);
        }
        for (const char *name : {"plan.json", "journal.jsonl", "broken.log", "worker.log"})
            QCOMPARE(paths.filter(QString::fromLatin1(name)).size(), 1);
        QCOMPARE(filtered(paths,
                          [&](const QString &path) { return QFile::permissions(path) & ofOthers; }),
                 QStringList());
    }

    void anAuditThatCannotRunDoesNotPass_data()
    {
        QTest::addColumn<QString>("ldd");
        QTest::addColumn<QString>("place");
        QTest::newRow("missing") << "" << "bin/program";
        QTest::newRow("ended, as at its deadline") << "kill -9 $$" << "bin/program";
        QTest::newRow("failing") << "exit 1" << "bin/program";
        QTest::newRow("for a plug-in") << "exit 1" << "lib/plugins/libplugin.so";
    }
    void anAuditThatCannotRunDoesNotPass()
    {
        QFETCH(const QString, ldd);
        QFETCH(const QString, place);
        QVERIFY(makeFolder(m_box->path("tools")));
        for (const QString &tool : QStringList{"sh", "mkdir", "install"})
            QVERIFY(QFile::link("/usr/bin/" + tool, m_box->path("tools/" + tool)));
        if (!ldd.isEmpty()) {
            QFile::setPermissions(m_box->write("tools/ldd", "#!/bin/sh\n" + ldd.toUtf8()),
                                  QFile::Permissions(0x7755));
        }
        m_box->writeRecipe("program", "install -D /usr/bin/true \"$out/" + place + u'"');
        const Outcome outcome = Sandbox::assistant(m_box->installArguments({"program"}),
                                                   {{"PATH", m_box->path("tools")}});
        EXPECT_STATUS(outcome, 1);
        EXPECT_CONTAINS(outcome.output, R"("code":"audit-failed")");
        QCOMPARE(m_box->install({"program"}).status, 0);
    }
};

QTEST_GUILESS_MAIN(UserFilesTest)
#include "tst_userfiles.moc"
