#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/words.h"
#include "tests/support/competingrecipes.h"
#include "tests/support/fakemachine.h"
#include "tests/support/wheelindex.h"
#include "tests/support/windowdriver.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStyleHints>
#include <QTreeView>

class WindowTest : public QObject, WindowDriver
{
    Q_OBJECT

    void openForBuilding(const QString &script, const QString &needs = {})
    {
        m_box->writeRecipe("demo", script, needs);
        Request request;
        request.targets = QStringList{"gfx1012"};
        request.recipeFolders = QStringList{m_box->path("recipes")};
        request.packages = QStringList{"demo"};
        request.jobs = 2;
        open({}, request);
    }

private slots:
    void initTestCase() { Theme::apply(Appearance::Light); }
    void init() { m_box.emplace(); }
    void cleanup() { m_window.reset(); }

    void aRecordedMachineIsAdvisedButNotInstalledOn()
    {
        FakeMachine machine(m_box->path("machine"));
        machine.addGpu({.target = "gfx1036"});
        const QString card = machine.addGpu({.target = "gfx1012", .revision = 0xc5});
        open(machine.sysroot());
        QVERIFY(shows("AMD Radeon RX 5500 XT") && click("Set up")
                && shows("One thing needs your attention"));
        QVERIFY(click("Next") && shows("PyTorch 2.15.0"));
        QVERIFY(click("Details") && shows("ROCR_VISIBLE_DEVICES=1"));

        QVERIFY(click("Advanced"));
        QTRY_VERIFY(!visible<QLineEdit>().isEmpty());
        QLineEdit *targets = visible<QLineEdit>().first();
        targets->selectAll();
        QTest::keyClicks(targets, "gfx1021");
        QTest::keyClick(targets, Qt::Key_Return);
        QVERIFY(shows("Did you mean gfx1012?") && !button("Next"));
        QVERIFY(click("Reset these choices") && click("Build from source")
                && shows("torchvision 0.21.0"));

        QVERIFY(click("Next") && shows("Nothing can be installed on a recorded machine.")
                && shows("This is a recording"));
        QVERIFY(!button("Start build"));

        QVERIFY(click("Monitor") && shows("1400 MHz") && shows("2 GiB of 8 GiB"));
        machine.putOnGpu(card, "hwmon/hwmon1/freq1_input", "2100000000");
        QVERIFY(shows("2100 MHz"));
    }

    void aScreenReadersToggleCountsAsAClick()
    {
        FakeMachine machine(m_box->path("machine"));
        machine.addGpu({.target = "gfx1100"});
        open(machine.sysroot());
        QVERIFY(shows("Found: "));
        button("Your machine")->toggle();
        QVERIFY(click("Next") && shows("torchaudio 2") && click("Advanced"));
        QTRY_VERIFY(button("torchaudio"));
        button("torchaudio")->toggle();
        QTRY_VERIFY(!text().contains("torchaudio 2"));
    }

    void withoutAGpuACardCanBePicked()
    {
        const FakeMachine machine(m_box->path("machine"));
        open(machine.sysroot());
        QVERIFY(click("Set up") && shows("Choose a card to continue.")
                && shows("This machine has no AMD GPU."));
        QVERIFY(!button("Next"));
        QTRY_COMPARE(visible<QComboBox>().size(), 1);
        QComboBox *picker = visible<QComboBox>().first();
        picker->setCurrentIndex(picker->findText("Radeon VII", Qt::MatchStartsWith));
        QVERIFY(click("Next") && shows("ROCm 6.3 with PyTorch 2.9.1"));
    }

    void aFirstInstallTakesFourClicks()
    {
        const WheelIndex index(*m_box);
        Request request;
        request.targets = QStringList{"gfx1100"}; // as detection would find it
        request.index = index.url({});
        open({}, request);
        QVERIFY(click("Set up") && click("Next") && click("Next") && click("Install"));
        QTRY_VERIFY_WITH_TIMEOUT(button("Run again"), 180'000);
        const Outcome used = Sandbox::assistant(
            {"exec", "--", "python", "-c", "import torch; print(torch.__version__)"});
        EXPECT_CONTAINS(used.output, "+rocm");
    }

    void aLongBuildIsFixedPausedAndWatchedAgain()
    {
        m_box->writeRecipe("slow", Sandbox::awaiting("go"));
        m_box->writeRecipe(
            "hungry",
            "seq 20000; [ -e \"$box/fixed\" ] && exit; cat \"$box/error\"; seq 30000; exit 1");
        m_box->write("error", "c++: fatal error: Killed signal terminated program cc1plus\n");
        openForBuilding("true", "needs = ['slow', 'hungry']");
        QVERIFY(click("Set up") && click("Next") && click("Next") && click("Start build"));
        QVERIFY(shows("hungry failed") && shows("The machine ran out of memory.")
                && shows("\n30000"));

        QVERIFY(click("First error") && shows("20000\nc++: fatal error"));
        QTRY_VERIFY(button("Follow"));
        QVERIFY(visible<QPlainTextEdit>().last()->textCursor().selectedText().startsWith("c++: "));
        QLineEdit *search = filtered(visible<QLineEdit>(), [](const QLineEdit *edit) {
                                return edit->placeholderText() == "Find";
                            }).last();
        QTest::keyClicks(search, "777");
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_COMPARE(visible<QPlainTextEdit>().last()->textCursor().selectedText(), "777");
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_COMPARE(visible<QPlainTextEdit>().last()->textCursor().selectedText(), "1777");

        m_box->write("fixed", {});
        QVERIFY(click("Retry with one job") && click("Pause") && shows("Paused: "));
        m_window->close();
        QVERIFY(click("Leave it paused"));
        open();
        QVERIFY(click("View progress") && shows("Paused: "));
        m_window->close();
        QVERIFY(click("Keep building"));
        open();
        QVERIFY(click("View progress") && shows("Installing: "));
        QTRY_COMPARE(visible<QSpinBox>().first()->value(), 1);
        m_box->write("go", {});
        QVERIFY(shows("Installed"));
    }

    void theLanguageChangesAtOnceAndIsKept()
    {
        open();
        QVERIFY(shows("PyTorch on your AMD GPU"));
        QAction *german = qobject_cast<QPushButton *>(button("Language"))->menu()->actions().at(2);
        QCOMPARE(german->text(), "Deutsch (model-translated)");
        german->trigger();
        const auto restore = qScopeGuard([] { useLanguage("en"); });
        QVERIFY(shows("PyTorch auf Ihrer AMD-GPU"));
        QCOMPARE(loadSettings().language, "de");
        const Text size = formatBytes(qint64(3) << 29);
        QCOMPARE(size.translated(), "1,5 GiB");
        QCOMPARE(size.english(), "1.5 GiB");

        const StringMap chinese{{"LC_ALL", "zh_CN.UTF-8"}};
        const QStringList command{"recommend", "--targets", "gfx1012"};
        QVERIFY(
            Sandbox::assistant(command, chinese).output.contains(QRegularExpression("\\p{Han}")));
        QCOMPARE(Sandbox::assistant(command + QStringList{"--json"}, chinese).json()["recommended"],
                 Sandbox::assistant(command + QStringList{"--json"}).json()["recommended"]);
    }

    void aBuildFailsIsRetriedAndChecked()
    {
        openForBuilding(R"(echo '<b>compiling</b>'; test -e "$box/fixed"; touch "$out/file")");
        QVERIFY(click("Set up") && click("Next") && click("Next") && click("Start build"));
        QVERIFY(shows("demo failed") && shows("\n<b>compiling</b>"));
        m_box->write("fixed", {});
        QVERIFY(click("Try again") && shows("Installed"));
        QVERIFY(m_box->exists("home/rocm/custom-gfx1012/file"));
        QVERIFY(click("Verify my GPU") && shows("There is no ROCm runtime in"));

        m_box->write("home/rocm/custom-gfx1012/notes.txt", "mine");
        QVERIFY(click("Your setups") && shows("In use"));
        qobject_cast<QPushButton *>(button("More"))->menu()->actions().last()->trigger();
        QVERIFY(shows("notes.txt") && click("Remove") && shows("You have no setups yet."));
        QVERIFY(m_box->exists("home/rocm/custom-gfx1012/notes.txt"));
    }

    void theLogOnShowLeavesAPackageThatYields()
    {
        writeCompetingRecipes(*m_box);
        openForBuilding("true", "needs = ['minor', 'major']");
        QVERIFY(click("Set up") && click("Next") && click("Next") && click("Start build"));
        QTRY_VERIFY_WITH_TIMEOUT(m_box->exists("begun"), 30'000);
        const QAbstractItemModel *packages = visible<QTreeView>().first()->model();
        QTRY_COMPARE(packages->index(0, 0).data().toString(), "minor");
        QTRY_COMPARE_WITH_TIMEOUT(packages->index(0, 1).data().toString(), "Waiting", 30'000);
        QVERIFY(shows("Log of major"));
        m_box->write("go", {});
        QVERIFY(shows("Installed"));
    }

    void aBuildOutlivesTheWindowAndCanBeCancelled()
    {
        openForBuilding("echo working; sleep 600");
        QVERIFY(click("Set up") && click("Next") && click("Next") && click("Start build")
                && shows("\nworking"));
        m_window->close();
        QVERIFY(m_window->isVisible() && click("Keep building"));
        QTRY_VERIFY(!m_window->isVisible());

        open();
        QVERIFY(click("View progress") && shows("\nworking"));
        QCOMPARE(visible<QTreeView>().first()->model()->index(0, 1).data().toString(),
                 "Installing");
        QVERIFY(click("Cancel") && click("Stop") && shows("Stopped: 0 of 1"));
        QVERIFY(button("Resume"));
    }

    void theDesktopsColourSchemeIsFollowedUnlessOneWasChosen()
    {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        const auto isDark = [] {
            return QApplication::palette().window().color().lightness() < 128;
        };
        emit QApplication::styleHints()->colorSchemeChanged(Qt::ColorScheme::Dark);
        QVERIFY(!isDark());
        Theme::apply(Appearance::System);
        QVERIFY(isDark());
        emit QApplication::styleHints()->colorSchemeChanged(Qt::ColorScheme::Light);
        QVERIFY(!isDark());
#else
        QSKIP("Qt tells of a change only from 6.5 on");
#endif
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
