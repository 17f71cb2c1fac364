#include "core/base/language.h"
#include "core/checks/checkhistory.h"
#include "core/setups/openrun.h"
#include "core/setups/setupstatus.h"
#include "core/store/setuplifecycle.h"
#include "tests/support/fakemachine.h"
#include "tests/support/simulator.h"
#include "tests/support/wheelindex.h"
#include "tests/support/windowdriver.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTextBrowser>

// What Home says of the GPU's state and of a build, and the help that the window gives.
class HealthWindowTest : public QObject, WindowDriver
{
    Q_OBJECT

    Outcome onMachine(const QString &name, const QString &target, const QStringList &arguments,
                      const QString &fault = {}) const
    {
        return simulatedAssistant(target, arguments,
                                  {{"SIMGPU_ROOT", m_box->path(name)}, {"SIMGPU_MODE", fault}});
    }

    void makeSetupFor(const QString &target) const
    {
        QVERIFY(linkSystemLibrary(*m_box, "libhsa-runtime64.so.1"));
        Setup setup{.prefix = m_box->path("rocm"), .rocm = "6.4.4", .targets = {target}};
        QVERIFY(finishSetup(setup) && makeCurrent(setup.prefix));
    }

    static void chooseFromMenu(QAbstractButton *button, int index)
    {
        qobject_cast<QPushButton *>(button)->menu()->actions().at(index)->trigger();
    }

private slots:
    void initTestCase()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        Theme::apply(Appearance::Light);
    }
    void init() { m_box.emplace(); }
    void cleanup() { m_window.reset(); }

    void theLastVerdictStaysWithTheSetup()
    {
        REQUIRE_SIMULATOR();
        makeSetupFor("gfx1030");
        const auto here = [&](const QStringList &arguments, const QString &fault = {}) {
            return onMachine("machine", "gfx1030", arguments, fault);
        };
        const auto lastCheck = [&]() -> QJsonValue {
            return here({"setups", "list", "--json"}).json().value("setups")[0]["last_check"];
        };
        EXPECT_STATUS(here({"verify", "--only", "driver"}), 0);
        QVERIFY(lastCheck().isNull());
        open();
        QVERIFY(shows("Installed, but not yet checked") && button("Check it now"));

        EXPECT_STATUS(here({"verify"}, "wrong"), 1);
        EXPECT_STATUS(here({"verify", "--only", "driver"}), 0);
        QCOMPARE(lastCheck()["verdict"].toString(), "fail");
        open();
        QVERIFY(shows("gave wrong results") && !text().contains("not yet checked"));
        useLanguage("de");
        const QString inGerman = currentSetup({})->lastCheck->summary.translated();
        useLanguage("en");
        EXPECT_CONTAINS(inGerman, "falsche Ergebnisse");

        EXPECT_STATUS(here({"verify"}), 0);
        QCOMPARE(lastCheck()["verdict"].toString(), "pass");
        QVERIFY(lastCheck()["changes"].toArray().isEmpty());
        m_box->write("machine/sys/module/amdgpu/version", "6.16.6\n");
        QCOMPARE(lastCheck()["changes"][0]["after"].toString(), "6.16.6");
        EXPECT_CONTAINS(here({"setups", "list"}).output, "something has changed since");

        EXPECT_CONTAINS(onMachine("swapped", "gfx1100", {"setups", "list"}).output,
                        "made for a different GPU");
    }

    void aStoppedBuildCanBeLookedAtAndKeepsItsClock()
    {
        m_box->writeRecipe("slow", "sleep 1; touch \"$out/slow\"");
        m_box->writeRecipe("demo", "echo the-cause; test -e \"$box/fixed\"", "needs = ['slow']");
        EXPECT_STATUS(m_box->install({"demo"}), 1);
        const RunFolder folder = RunFolder::all().first();
        const RunState before = folder.loadState();
        open();
        QVERIFY(click("See the cause and the log") && shows("demo failed") && shows("the-cause"));
        QCOMPARE(folder.loadState().elapsedMs(), before.elapsedMs());

        m_box->write("fixed", {});
        QVERIFY(click("Retry where it stopped") && shows("Installed"));
        const RunState after = folder.loadState();
        QVERIFY(after.elapsedMs() >= before.elapsedMs());
        QCOMPARE(after.packages().first().startedMs, before.packages().first().startedMs);
        QCOMPARE(after.packages().first().finishedMs, before.packages().first().finishedMs);
    }

    void givingUpAnAdditionLeavesTheSetup()
    {
        m_box->writeRecipe("first", "touch \"$out/first\"");
        m_box->writeRecipe("second", "test -e \"$box/fixed\"");
        EXPECT_STATUS(m_box->install({"second"}), 1);
        open();
        QVERIFY(shows("Failed: 0 of 1") && button("Discard") && !button("Dismiss"));

        EXPECT_STATUS(m_box->install({"first"}), 0);
        EXPECT_STATUS(m_box->install({"second"}), 1);
        open();
        QVERIFY(shows("Failed: ") && !button("Discard") && click("Dismiss"));
        QTRY_VERIFY(!text().contains("Failed: "));
        QVERIFY(!findOpenRun() && currentSetup({})->health == SetupHealth::Ready);
        EXPECT_STATUS(m_box->install({"second"}), 1);
        QVERIFY(findOpenRun());
    }

    void aFailedRecipeOnTopOfWheelsIsShownAndRetried()
    {
        const WheelIndex index(*m_box);
        m_box->writeRecipe("needed", "echo the-cause; test -e \"$box/fixed\"");
        m_box->writeRecipe("mine", "true", "needs = ['needed']");
        Sandbox::assistant({"install", "--yes", "--targets", "gfx1100", "--stack",
                            "amd-wheels-10.2", "--index", index.url({}), "--recipes",
                            m_box->path("recipes"), "mine"});
        open();
        QVERIFY(shows("but without some optional parts") && click("See the cause and the log"));
        m_box->write("fixed", {});
        QVERIFY(shows("the-cause") && click("Retry where it stopped"));
        QTRY_COMPARE_WITH_TIMEOUT(RunFolder::all().first().loadState().phase(), RunPhase::Succeeded,
                                  120'000);
    }

    void aFailedCheckIsNotForgottenAtTheNextInstall()
    {
        SetupEntry entry;
        entry.lastCheck = {
            Verdict::Fail, QDateTime::currentDateTime(), QString("Wrong."), {}, true};
        EXPECT_CONTAINS(statusOf(entry).headline.english(), "The last check failed");
        QCOMPARE(statusOf(entry).details.first().english(), "Wrong.");
        entry.lastCheck->verdict = Verdict::Pass;
        QCOMPARE(statusOf(entry).action, SetupStatus::Action::Check);
    }

    void homeNamesAFailureWhileTheRestGoesOn()
    {
        m_box->writeRecipe("slow", Sandbox::awaiting("go"));
        m_box->writeRecipe("bad", "false");
        QProcess install;
        install.start(Sandbox::program("rocm-assistant"),
                      m_box->installArguments({"slow", "bad", "--jobs", "2"}));
        QTRY_VERIFY_WITH_TIMEOUT(!RunFolder::all().isEmpty()
                                     && RunFolder::all().first().loadState().hasStarted(),
                                 30'000);
        open();
        QVERIFY(shows("bad has failed; the rest continues"));
        m_box->write("go", {});
        QVERIFY(shows("Failed: 1 of 2"));
        QTRY_COMPARE(install.state(), QProcess::NotRunning);
    }

    void aComponentsDetourIsToldBeforeTheTickAndOwnRecipesCanBeChosen()
    {
        m_box->writeRecipe("demo", "true");
        FakeMachine machine(m_box->path("machine"));
        machine.addGpu({.target = "gfx1012"});
        machine.addPython("3.12");
        open(machine.sysroot());
        QVERIFY(click("Set up") && click("Next") && shows("The best fit"));
        QVERIFY2(!text().contains("gfx"), qPrintable(text()));
        QVERIFY(click("Advanced") && shows("this switches the install to “Build from source”")
                && button("ONNX Runtime *"));

        QVERIFY(click("Add a folder"));
        QTRY_VERIFY(!visible<QFileDialog>().isEmpty());
        auto *name = visible<QFileDialog>().first()->findChild<QLineEdit *>("fileNameEdit");
        name->setText(m_box->path("recipes"));
        QTest::keyClick(name, Qt::Key_Return);
        QVERIFY2(click("demo"), qPrintable(text()));
        QVERIFY2(click("Next"), qPrintable(text()));
        QVERIFY(shows("PyTorch, torchvision, torchaudio, demo"));
        QVERIFY(click("Exact commands") && shows("# demo"));
    }

    void theManualAndAboutAreThere()
    {
        open();
        chooseFromMenu(button("Help"), 0);
        QTextBrowser *manual = visible<QTextBrowser>().first();
        EXPECT_CONTAINS(manual->toPlainText(), "A first install");
        manual->setSource(QUrl("checks.md#the-install"));
        EXPECT_CONTAINS(manual->toPlainText(), "gpu-kernel");
        QVERIFY(click("Close"));
        chooseFromMenu(button("Help"), 1);
        QVERIFY(shows(ASSISTANT_VERSION));
    }

    void aLogWithoutAnErrorIsNotCalledHealthy()
    {
        QApplication::clipboard()->setText("got prompt\nRequested to load Flux\n");
        open();
        QVERIFY(click("Explain a log") && click("Paste") && shows("Something may be wrong"));
        QApplication::clipboard()->setText("Loading the model\n");
        QVERIFY(click("Paste") && shows("No error was found") && shows("verify your GPU"));
        QVERIFY(button("Check the GPU"));
    }

    void ourOwnCommandsBecomeButtons()
    {
        QApplication::clipboard()->setText(
            "ImportError: libtorch_hip.so: undefined symbol: rsmi_init");
        open();
        QVERIFY(click("Explain a log") && click("Paste") && shows("Here is what went wrong"));
        QVERIFY2(!text().contains("rocm-assistant"), qPrintable(text()));
        QVERIFY(click("Find what suits this GPU"));
        QVERIFY(shows("Kernel"));
    }
};

QTEST_MAIN(HealthWindowTest)
#include "tst_healthwindow.moc"
