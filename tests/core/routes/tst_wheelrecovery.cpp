#include "core/base/locations.h"
#include "core/machine/detect.h"
#include "core/routes/source/sourceplan.h"
#include "core/run/runfolder.h"
#include "tests/support/planning.h"
#include "tests/support/processes.h"
#include "tests/support/pythonenvironment.h"
#include "tests/support/wheelindex.h"

#include <QRandomGenerator>

#include <csignal>

// A setup of wheels against kills, edits, and the loss of its Python.
class WheelRecoveryTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;
    std::optional<WheelIndex> m_index;
    std::optional<PythonEnvironment> m_setup;

    QStringList installArguments() const
    {
        return m_index->arguments(m_setup->folder(), "gfx1100")
               + QStringList{"--components", "torch"};
    }

    static Outcome repair(const QStringList &more = {})
    {
        return Sandbox::assistant(QStringList{"setups", "repair", "--yes", "--json"} + more);
    }

    void replaceInFile(const QString &path, const QString &before, const QString &after) const
    {
        QString text = readTextFile(path, 64 << 20).value();
        QVERIFY2(text.contains(before), qPrintable(path));
        QVERIFY(writeFile(path, text.replace(before, after).toUtf8()));
    }

    // As an upgrade of the system leaves it.
    void takePythonAway() const
    {
        const QString python = QFileInfo(m_setup->python()).canonicalFilePath();
        const QString link = m_setup->folder() + "/bin/" + lastPart(python);
        QVERIFY(QFile::remove(link) && QFile::link("/gone" + python, link));
        replaceInFile(RunFolder::forPrefix(m_setup->folder()).planFile(), u'"' + python,
                      "\"/gone" + python);
    }

private slots:
    void init()
    {
        m_box.emplace();
        m_index.emplace(*m_box);
        m_setup.emplace(m_box->path("prefix"));
        REQUIRE_OR_SKIP(Sandbox::run({"python3", "-c", "import ensurepip"}).status == 0,
                        "Python's venv module is not installed");
    }

    void interruptedAnywhereItEndsWithTheSameFiles()
    {
        const auto packageFiles = [&] {
            return m_setup->contents().filter(QRegularExpression("^(bin|lib)/"));
        };
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(Sandbox::assistant(installArguments()).status, 0);
        const int durationMs = int(clock.elapsed());
        const QStringList expected = packageFiles();
        const QString pipsMetadata =
            m_setup->inSite(entriesOf(m_setup->inSite({})).filter("pip-").first());

        QRandomGenerator random(15);
        for (int round = 0; round < 3; ++round) {
            QVERIFY(removeTree(m_setup->folder()) && removeTree(m_box->path("home/.cache")));
            if (round == 0) {
                // pip is then listed as installed, and has no program yet.
                BackgroundAssistant install(installArguments());
                QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(pipsMetadata + "/METADATA"), 120'000);
                ::kill(pid_t(install.processId()), SIGINT);
                QCOMPARE(install.finish().status, 1);
            }
            for (int kills = 0; kills < 3 && round > 0; ++kills) {
                BackgroundAssistant install(installArguments());
                QTest::qWait(random.bounded(durationMs * 2 / 3));
                install.killWithWorker(m_setup->folder());
            }
            const Outcome resumed = Sandbox::assistant(installArguments());
            EXPECT_STATUS(resumed, 0);
            QCOMPARE(packageFiles(), expected);
        }
    }

    void aRepairKeepsVersionsAndBacksUpAnEditedFile()
    {
        const QString page = "index/filelock/index.html";
        const QString all = m_box->read(page);
        m_box->write(page, all.section(u'\n', 0, 0).toUtf8());
        QCOMPARE(Sandbox::assistant(installArguments()).status, 0);
        m_box->write(page, all.toUtf8());
        QVERIFY(m_setup->install({"sympy==1.13"}));
        // Of the same size as before.
        const QString edited = m_setup->inSite("filelock/__init__.py");
        replaceInFile(edited, "1.12", "mine");
        QVERIFY(writeFile(m_setup->inSite("filelock/added.py"), "added"));

        QCOMPARE(changesIn(repair({"--dry-run"})), QStringList{"overwrite " + edited});
        const Outcome repaired = repair();
        EXPECT_STATUS(repaired, 0);
        QCOMPARE(m_setup->versionOf("filelock"), "1.12");
        QCOMPARE(m_setup->versionOf("sympy"), "1.13");
        QVERIFY(QFile::exists(m_setup->inSite("filelock/added.py")));
        QCOMPARE(filesHolding("__version__ = 'mine'", Locations::data()).size(), 1);
    }

    void withoutItsPythonASetupIsRefusedAndThenRebuilt()
    {
        QCOMPARE(Sandbox::assistant(installArguments()).status, 0);
        QVERIFY(m_setup->install({"jupyterlab"}));
        const QString script = m_setup->folder() + "/bin/activate";
        replaceInFile(script, "deactivate ()", "export MINE=1\ndeactivate ()");
        takePythonAway();
        const Outcome refused = Sandbox::assistant({"exec", "--json", "--", "python3", "-V"});
        EXPECT_STATUS(refused, 1);
        EXPECT_CONTAINS(refused.output, R"("code":"python-missing")");
        const Outcome sourced =
            Sandbox::run({"sh", "-c", R"(. "$0" || echo "refused $VIRTUAL_ENV")",
                          m_box->path("prefix/activate")},
                         {{"VIRTUAL_ENV", ""}});
        QCOMPARE(sourced.output, "refused \n");

        m_index->isDown = true;
        const Outcome repaired = repair();
        EXPECT_STATUS(repaired, 0);
        QCOMPARE(m_setup->versionOf("torch"), "2.15.0+rocm10.2.0");
        QVERIFY(QFile::exists(m_setup->inSite("jupyterlab")));
        QCOMPARE(filesHolding("export MINE=1", Locations::data()).size(), 1);

        // Now as if it had been made with a version that this machine no longer has.
        const QString version = m_setup->version();
        const QString library = m_setup->folder() + "/lib/python";
        takePythonAway();
        QVERIFY(renameFile(library + version, library + "3.5"));
        for (const QString &file :
             {RunFolder::forPrefix(m_setup->folder()).planFile(), setupFile(m_setup->folder()),
              recordFolder(m_setup->folder()) + "/installed.json"})
            replaceInFile(file, R"("python": ")" + version, R"("python": "3.5)");
        QCOMPARE(changesIn(repair({"--dry-run"})).filter(QRegularExpression("^re")),
                 (QStringList{"replace Python 3.5 " + version, "remove jupyterlab 4.0"}));
        m_index->isDown = false;
        const Outcome rebuilt = repair();
        EXPECT_STATUS(rebuilt, 0);
        QCOMPARE(m_setup->versionOf("torch"), "2.15.0+rocm10.2.0");
        QCOMPARE(Sandbox::assistant({"setups", "--json"}).json()["setups"][0]["health"].toString(),
                 "ready");
        QVERIFY(QFile::exists(library + "3.5/site-packages/jupyterlab")
                && !QFile::exists(library + "3.5/site-packages/torch"));
    }

    void aBuildMovesOnlyToThePythonVersionThatItWasMadeFor()
    {
        Machine machine = detectMachine({}, builtInCatalogue());
        const Python present = filtered(*machine.pythons, std::mem_fn(&Python::hasVenv)).first();
        const auto repairedFrom = [&](const QString &version) {
            machine.pythons = QList<Python>{{"/gone/python" + version, version, true}};
            Request request;
            request.targets = QStringList{"gfx1012"};
            request.components.emplace();
            request.packages = QStringList{"python"};
            Plan plan = planOf(request, machine).value();
            return moveToAnotherPython(plan, detectMachine({}, builtInCatalogue())).map([&] {
                return plan;
            });
        };
        const Result<Plan> moved = repairedFrom(present.version);
        QVERIFY(moved);
        const QByteArray json = toJsonLine(toJson(*moved));
        QVERIFY(!json.contains("/gone/") && json.contains(present.path.toUtf8()));
        QCOMPARE(repairedFrom("3.5").error().code, "python-missing");
    }
};

QTEST_GUILESS_MAIN(WheelRecoveryTest)
#include "tst_wheelrecovery.moc"
