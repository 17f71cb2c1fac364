#include "tests/support/pythonenvironment.h"
#include "tests/support/wheelindex.h"

#include <QRandomGenerator>

// "install --environment": what is the user's stays, or is named, kept and can be put back.
class UserEnvironmentTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;
    std::optional<WheelIndex> m_index;
    std::optional<PythonEnvironment> m_mine;

    Outcome install(const QStringList &more = {}, const StringMap &variables = {}) const
    {
        return Sandbox::assistant(
            m_index->arguments(m_box->path("prefix"), "gfx1100")
                + QStringList{"--environment", m_mine->folder(), "--components", "torch"} + more,
            variables);
    }

    static Outcome setups(const QStringList &arguments)
    {
        return Sandbox::assistant(QStringList{"setups", "--json", "--yes"} + arguments);
    }

    // Python then runs the code before each file operation that changes the environment.
    void interfere(const QString &code) const
    {
        const QString module = QString(R"(import os, sys
def hook(event, arguments):
    writes = event == "os.rename" or (event == "open" and "w" in str(arguments[1]))
    if writes and any(str(word).startswith(sys.prefix) for word in arguments[:2]):
        %1
sys.addaudithook(hook)
)")
                                   .arg(code);
        QVERIFY(writeFile(m_mine->inSite("interference.py"), module.toUtf8()));
        QVERIFY(writeFile(m_mine->inSite("interference.pth"), "import interference\n"));
    }

private slots:
    void init()
    {
        m_box.emplace();
        m_index.emplace(*m_box);
        m_mine.emplace(m_box->path("my env"));
        REQUIRE_OR_SKIP(m_mine->create(), "Python's venv module is not installed");
    }

    void onlyTorchIsReplacedAndItCanBePutBack()
    {
        QVERIFY(m_mine->install({"torch==2.99.0", "filelock==1.12", "sympy==1.13"}));
        QVERIFY(writeFile(m_mine->inSite("filelock/__init__.py"), "__version__ = 'patched'\n"));
        // As conda leaves a package: its list of files does not fit what is there.
        QVERIFY(writeFile(m_mine->inSite("sympy-1.13.dist-info/RECORD"),
                          "sympy/__init__.py,sha256=other,1\nsympy/absent.py,sha256=other,1\n"));
        QVERIFY(writeFile(m_mine->inSite("torch/my_notes.txt"), "mine"));
        m_box->write("elsewhere/header.h", "mine");
        QVERIFY(removeTree(m_mine->inSite("torch/lib"))
                && QFile::link(m_box->path("elsewhere"), m_mine->inSite("torch/lib")));
        const QStringList before = m_mine->contents();

        QCOMPARE(changesIn(install({"--dry-run"})),
                 QStringList{"replace torch 2.99.0 2.15.0+rocm10.2.0"});
        const Outcome installed = install();
        EXPECT_STATUS(installed, 0);
        QCOMPARE(m_mine->versionOf("torch"), "2.15.0+rocm10.2.0");
        QCOMPARE(m_mine->versionOf("filelock"), "patched");
        QCOMPARE(m_mine->versionOf("sympy"), "1.13");
        QCOMPARE(entriesOf(m_box->path("elsewhere")), QStringList{"header.h"});
        QCOMPARE(changesIn(install({"--dry-run"})), QStringList());

        m_index->isDown = true;
        QCOMPARE(setups({"clean"}).status, 0);
        QVERIFY(changesIn(setups({"undo", "prefix", "--dry-run"}))
                    .contains("replace torch 2.15.0+rocm10.2.0 2.99.0"));
        const Outcome undone = setups({"undo", "prefix"});
        EXPECT_STATUS(undone, 0);
        QCOMPARE(m_mine->contents(), before);
        QCOMPARE(Sandbox::assistant({"exec", "--prefix", "prefix", "true"}).status, 2);
        QCOMPARE(setups({"undo", "prefix"}).status, 2);
    }

    void whatThePlanCouldNotKnowIsAskedForFirst()
    {
        QVERIFY(m_mine->install({"sympy==1.12"}));
        const QString program = m_box->write("my env/bin/torchrun", "my own launcher");
        const QStringList before = m_mine->contents();
        const Outcome refused = install();
        EXPECT_STATUS(refused, 1);
        EXPECT_CONTAINS(refused.output, R"("code":"changes-not-agreed")");
        QCOMPARE(m_mine->contents(), before);

        QCOMPARE(changesIn(setups({"repair", "prefix", "--dry-run"})),
                 (QStringList{"replace sympy 1.12 1.14", "overwrite " + program}));
        const Outcome agreed = setups({"repair", "prefix"});
        EXPECT_STATUS(agreed, 0);
        QCOMPARE(m_mine->versionOf("sympy"), "1.14");

        QCOMPARE(setups({"remove", "prefix"}).status, 0);
        const Outcome undone = setups({"undo", m_mine->folder()});
        EXPECT_STATUS(undone, 0);
        QCOMPARE(m_mine->contents(), before);
    }

    void anInstallThatFailsOrGoesElsewhereIsTakenBack()
    {
        QVERIFY(m_mine->install({"torch==2.99.0"}));
        // pip then ends with success, half way through.
        interfere(R"("pip" in sys.argv[0] and "torch-2.15" in str(arguments[0]) and os._exit(0))");
        const QStringList before = m_mine->contents();
        const Outcome outcome = install();
        EXPECT_STATUS(outcome, 1);
        EXPECT_CONTAINS(outcome.errors, "The installer reported success, but ");
        QCOMPARE(m_mine->contents(), before);
    }

    void killedWhileFilesMoveItStillFinishesAndCanBePutBack()
    {
        QVERIFY(m_mine->install({"torch==2.99.0"}));
        interfere("os.environ.get('STEPS') and (steps.pop() if steps else die())\n"
                  "steps = [0] * int(os.environ.get('STEPS', 0))\n"
                  "def die():\n    os.killpg(0, 9)");
        const QStringList before = m_mine->contents();
        QRandomGenerator random(15);
        // The installer itself makes few steps, and pip some dozens.
        for (const int steps : {1, random.bounded(2, 20), random.bounded(20, 40), 1}) {
            const Outcome killed = install({}, {{"STEPS", QString::number(steps)}});
            EXPECT_CONTAINS(killed.errors, "signal 9");
        }
        const Outcome resumed = Sandbox::assistant({"run", "resume"});
        EXPECT_STATUS(resumed, 0);
        QCOMPARE(m_mine->versionOf("torch"), "2.15.0+rocm10.2.0");
        QCOMPARE(setups({"undo", "prefix"}).status, 0);
        QCOMPARE(m_mine->contents(), before);
    }

    void anEnvironmentWithoutPipIsServedAndGetsNone()
    {
        for (const QString &name : entriesOf(m_mine->inSite({})).filter(QRegularExpression("^pip")))
            QVERIFY(removeTree(m_mine->inSite(name)));
        const Outcome outcome = install();
        EXPECT_STATUS(outcome, 0);
        QCOMPARE(m_mine->versionOf("torch"), "2.15.0+rocm10.2.0");
        QCOMPARE(m_mine->versionOf("pip"), "");
    }

    void anotherPythonThanTheEnvironmentsIsRefused()
    {
        const Outcome outcome = install({"--dry-run", "--python", "3.9"});
        EXPECT_STATUS(outcome, 2);
        EXPECT_CONTAINS(outcome.errors, "has Python " + m_mine->version() + ", not 3.9");
    }
};

QTEST_GUILESS_MAIN(UserEnvironmentTest)
#include "tst_userenvironment.moc"
