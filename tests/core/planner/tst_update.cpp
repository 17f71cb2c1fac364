#include "core/catalogue/cataloguestore.h"
#include "core/store/setup.h"
#include "tests/support/processes.h"
#include "tests/support/wheelfixture.h"

class UpdateTest : public QObject, private WheelFixture
{
    Q_OBJECT

    // As pip leaves a package that came from a file or a folder, and that no index has.
    void plant(const PythonEnvironment &environment, const QString &name, const QString &needs,
               const StringMap &files) const
    {
        const QString info = name + "-1.0.dist-info/";
        StringMap all = files;
        all.insert(info + "METADATA", "Metadata-Version: 2.1\nName: " + name
                                          + "\nVersion: 1.0\nRequires-Dist: " + needs + u'\n');
        all.insert(info + "WHEEL",
                   "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n");
        all.insert(info + "RECORD", (all.keys() << info + "RECORD").join(",,\n") + ",,\n");
        for (const auto &[path, contents] : all.asKeyValueRange())
            QVERIFY(writeFile(environment.inSite(path), contents.toUtf8()));
    }

    static QString noticeIn(const Outcome &run, const QString &code)
    {
        for (const QJsonObject &event : run.documents()) {
            if (event["notice"]["code"] == code)
                return toStringList(event["notice"]["evidence"]).join(u'\n');
        }
        return {};
    }

private slots:
    void init() { setUp(); }

    void anUpdateLeavesTheOldSetupWorkingUntilItIsDone()
    {
        const QString old = m_box->path("old");
        QCOMPARE(m_index->install(old, "gfx1100", {"--rocm", "10.1"}).status, 0);
        const QStringList update{"setups", "update", "--yes", "--index", m_index->url({})};
        const QString updated = m_box->path("home/rocm/amd-wheels-10.2-gfx1100");
        const auto currentTorch = [] {
            return Sandbox::assistant(
                       {"exec", "--", "python", "-c", "import torch; print(torch.__version__)"})
                .output.trimmed();
        };
        m_index->stallsOn = "rocm_sdk_core-10.2";
        const QList<std::function<bool()>> moments{
            [&] { return QFile::exists(updated + "/pyvenv.cfg"); },
            [&] { return m_index->requestsFor(m_index->stallsOn) > 0; }};
        for (const std::function<bool()> &isTime : moments) {
            BackgroundAssistant running(update);
            QVERIFY(QTest::qWaitFor(isTime, 90'000));
            running.killWithWorker(updated);
            QCOMPARE(currentTorch(), "2.14.0+rocm10.1.0");
        }
        m_index->stallsOn.clear();
        const Outcome outcome = Sandbox::assistant(update);
        EXPECT_STATUS(outcome, 0);
        QCOMPARE(currentTorch(), "2.15.0+rocm10.2.0");
        EXPECT_CONTAINS(Sandbox::assistant(update).output, "is the newest");
        QCOMPARE(Sandbox::assistant({"setups", "rollback"}).status, 0);
        QCOMPARE(currentTorch(), "2.14.0+rocm10.1.0");
    }

    void componentsPackagesAndProjectsAreCarriedOver()
    {
        const PythonEnvironment old(m_box->path("old"));
        m_box->writeRecipe("tool", "install -D /dev/null \"$out/share/tool\"");
        QCOMPARE(m_index
                     ->install(old.folder(), "gfx1100",
                               {"--stack", "amd-wheels-10.1", "--components", "torch,jupyter",
                                "--recipes", m_box->path("recipes"), "tool"})
                     .status,
                 0);
        m_box->write("code/edited_live.py", "__version__ = 'live'");
        plant(old, "private", "torch>=2",
              {{"private.py", "__version__ = 'patched'"},
               {"private.pth", m_box->path("code")},
               {"../../../bin/private", "#!" + old.python() + "\nimport sys; print(sys.prefix)"}});
        QFile::setPermissions(old.folder() + "/bin/private", QFile::ReadOwner | QFile::ExeOwner);
        plant(old, "pinned", "torch==2.14.0", {{"pinned.py", {}}});
        plant(old, "extension", "torch", {{"extension/_C.so", {}}});
        QVERIFY(old.install({"sympy==1.13"}));
        const PythonEnvironment project(m_box->path("project/.venv"));
        QCOMPARE(setups({"project", project.folder()}).status, 0);
        m_box->write("project/.venv/bin/activate",
                     m_box->read("project/.venv/bin/activate").toUtf8() + "export MINE=1\n");
        const QStringList before = old.contents();

        const Outcome plan = setups({"update", "--dry-run"});
        EXPECT_CONTAINS(toStringList(plan.json()["notes"]).join(u'\n'),
                        "extension, pinned, private, sympy.");
        EXPECT_CONTAINS(changesIn(plan).join(u'\n'), "redirect " + project.folder());
        const Outcome updated = setups({"update"});
        EXPECT_STATUS(updated, 0);
        QCOMPARE(old.contents(), before);

        const PythonEnvironment now(m_box->path("home/rocm/amd-wheels-10.2-gfx1100"));
        QCOMPARE(toStringList(listedSetups().last()["components"]).join(u' '), "torch jupyter");
        QVERIFY(QFile::exists(now.folder() + "/share/tool"));
        QCOMPARE(now.versionOf("private") + u' ' + now.versionOf("edited_live"), "patched live");
        QCOMPARE(Sandbox::run({now.folder() + "/bin/private"}).output.trimmed(), now.folder());
        QCOMPARE(noticeIn(updated, "not-carried"),
                 "extension: Not carried over. It was compiled for the earlier torch.\n"
                 "pinned: Not carried over. It needs torch==2.14.0.\n"
                 "sympy: Not carried over. The new setup has version 1.14.");
        QCOMPARE(project.versionOf("torch"), "2.15.0+rocm10.2.0");
        const QString activation = m_box->read("project/.venv/bin/activate");
        QVERIFY(activation.contains(now.folder()) && !activation.contains(old.folder())
                && activation.endsWith("export MINE=1\n"));

        // They are still the user's, and a repair takes nothing over a second time.
        QVERIFY(toStringList(setups({"remove", now.folder(), "--dry-run"}).json()["additions"])
                    .contains("bin/private"));
        QCOMPARE(setups({"project", project.folder(), old.folder()}).status, 0);
        const Outcome repair = setups({"repair", "--dry-run"});
        QVERIFY(changesIn(repair).isEmpty() && !repair.output.contains("your-packages"));
        QCOMPARE(project.versionOf("torch"), "2.14.0+rocm10.1.0");
    }

    void aSetupThatSteppedDownIsUpdatedOnceTheIndexHasTheRelease()
    {
        QVERIFY(QFile::rename(m_box->path("index/torch/index.html"), m_box->path("whole.html")));
        const QStringList links = m_box->read("whole.html").split(u'\n');
        m_box->write("index/torch/index.html", links.filter("2.14.0").join(u'\n').toUtf8());
        const QString first = m_box->path("home/rocm/amd-wheels-10.2-gfx1100");
        QCOMPARE(m_index->install(first, "gfx1100", {"--components", "torch"}).status, 0);
        QCOMPARE(listedSetups().first()["rocm"], "10.1.0");

        const Outcome early = setups({"update"});
        EXPECT_STATUS(early, 1);
        QCOMPARE(early.documents().last().value("error")["code"], "release-not-on-index");
        QCOMPARE(entriesOf(m_box->path("home/rocm")), QStringList{lastPart(first)});

        // The catalogue is ahead of the index too, so the update has to fall back.
        QString catalogue = builtInCatalogueText();
        catalogue.insert(
            catalogue.indexOf("[[stack]]"),
            "[[stack]]\nid = 'amd-wheels-10.9'\nchannel = 'amd-wheels'\nrocm = '10.9.0'\n"
            "releases = [{ torch = '9.0.0' }]\nsource = 'Made up'\n");
        QCOMPARE(Sandbox::assistant({"catalogue", "load", "--yes",
                                     m_box->write("catalogue.toml", catalogue.toUtf8())})
                     .status,
                 0);
        m_box->write("index/torch/index.html", links.join(u'\n').toUtf8());
        const Outcome late = setups({"update"});
        EXPECT_STATUS(late, 0);
        QCOMPARE(mapped(listedSetups(),
                        [](const QJsonObject &setup) { return setup["prefix"].toString(); }),
                 (QStringList{first, first + "-2"}));
        QCOMPARE(PythonEnvironment(first + "-2").versionOf("torch"), "2.15.0+rocm10.2.0");
        QCOMPARE(PythonEnvironment(first).versionOf("torch"), "2.14.0+rocm10.1.0");
    }

    void aComponentThatTheNewReleaseLacksIsNamed()
    {
        QVERIFY(saveSetup({.prefix = m_box->path("old"),
                           .route = "wheels",
                           .stack = "amd-wheels-7.14",
                           .rocm = "7.14.1",
                           .pytorch = "2.12.0",
                           .targets = {"gfx1100"},
                           .components = {"torch", "hip-dev", "deepspeed", "mine"},
                           .isFinished = true}));
        const QJsonObject plan = setups({"update", m_box->path("old"), "--dry-run"}).json();
        QCOMPARE(toStringList(plan["setup"]["components"]).join(u' '), "torch hip-dev");
        QCOMPARE(toStringList(plan["notes"]).filter("Not carried"),
                 (QStringList{"Not carried over, because their recipes are not found: mine.",
                              "Not carried over, because ROCm 10.2.0 does not have them for this "
                              "GPU: deepspeed."}));
    }
};

QTEST_GUILESS_MAIN(UpdateTest)
#include "tst_update.moc"
