// pictures FOLDER LANGUAGE: goes through the window on the simulated driver, with made-up recipes,
// and saves every state in both palettes and two sizes.

#include "core/base/language.h"
#include "core/bundle/replay.h"
#include "tests/support/applications.h"
#include "tests/support/fakemachine.h"
#include "tests/support/pythonenvironment.h"
#include "tests/support/simulator.h"
#include "tests/support/wheelindex.h"
#include "tests/support/windowdriver.h"
#include "ui/dialogs/appcheckdialog.h"
#include "ui/dialogs/appoptionsdialog.h"
#include "ui/dialogs/helpdialog.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QSpinBox>
#include <QThreadPool>

namespace {

constexpr QSize SmallWindow(800, 520);

class Photographer : WindowDriver
{
public:
    explicit Photographer(const QString &folder)
        : m_folder(folder)
    {
        m_box.emplace();
    }

    void choosing()
    {
        m_box->write("home/.config/rocm-assistant/settings.json",
                     R"({"schema": 1, "look_for_releases": false})");
        open();
        take("home");
        press("Set up");
        take("machine");
        press("&Next");
        take("recommendation");
        press("&Advanced: components and versions");
        take("advanced");
        press("&Next");
        take("review");
    }

    void fixing()
    {
        FakeMachine machine(m_box->path("strix-halo"));
        machine.setMemory(121 * GiB);
        const QString pci =
            machine.addGpu({.target = "gfx1151", .vramBytes = 4 * GiB, .gttBytes = 60 * GiB});
        open(machine.sysroot());
        press("Set up");
        if (!QTest::qWaitFor([&] { return !visible<QSpinBox>().isEmpty(); }, 30'000))
            qFatal("There is no control for the memory");
        visible<QSpinBox>().first()->setValue(96);
        take("apu-memory");
        machine.putOnGpu(pci, "fw_version/mes_fw_version", "0x80");
        machine.addDkmsDriver();
        open(machine.sysroot());
        press("Set up");
        take("machine-fixes");
        m_box->write("home/.bashrc", "export HSA_OVERRIDE_GFX_VERSION=gfx1030\n");
        open();
        press("Set up");
        take("stale-variable");
        QFile::remove(m_box->path("home/.bashrc"));
    }

    void building()
    {
        const QString steps =
            "build = [['sh', '-c', 'for n in $(seq %1); do echo \"[$n/40] Building "
            "CXX object part$n.o\"; sleep 0.05; done; %2']]";
        const QString wait = QString("until [ -e %1 ]; do sleep 0.1; done").arg(m_box->path("go"));
        m_box->writeRecipe("compiler", "touch \"$out/compiler\"", {}, steps.arg(40).arg("true"));
        m_box->writeRecipe("runtime", "true", "needs = ['compiler']", steps.arg(26).arg(wait));
        m_box->writeRecipe("kernels",
                           "test -e \"$box/fixed\" || echo '#include <numa_lost.h>' | cc -xc -",
                           "needs = ['compiler']", steps.arg(11).arg(wait));
        m_box->writeRecipe("framework", "true", "needs = ['runtime', 'kernels']");
        Request options;
        options.recipeFolders = QStringList{m_box->path("recipes")};
        options.packages = QStringList{"framework"};
        options.jobs = 2;
        open({}, options);
        for (const char *name : {"Set up", "&Next", "&Next", "&Start build"})
            press(name);
        QTest::qWait(5000);
        take("building");
        press("&Timeline");
        press("&Pause");
        take("paused");
        press("&Resume");
        m_box->write("go", {});
        await("Try &again");
        take("failed");
        m_box->write("fixed", {});
        press("Try &again");
        await("&Verify my GPU");
        take("installed");
        press("Your setups");
        take("setups");
        m_box->writeRecipe("addition", "touch \"$out/addition\"");
        m_box->install({"addition"});
        m_box->writeRecipe("another", "false");
        m_box->install({"another"});
        open();
        take("failed-addition");
        press("&Dismiss");
    }

    void checking()
    {
        linkSystemLibrary(*m_box, "libhsa-runtime64.so.1");
        makeSetup(*m_box);
        open();
        press("Verify my GPU");
        await("Run &again");
        take("checks");
        press("Home");
        take("home-working");
        press("Verify my GPU");
        await("Run &again");
        qputenv("SIMGPU_MODE", "wrong");
        press("Run &again");
        await("Find a &workaround…");
        take("wrong");
        press("Find a &workaround…");
        take("workaround");
        open();
        press("Monitor");
        QTest::qWait(3000);
        take("monitor");
        press("Home");
        take("home-failing");
        m_window->resize(SmallWindow);
        showManual(m_window.get());
        take("manual");
        QApplication::activeModalWidget()->close();
        press("Explain a log");
        take("explain");
        QApplication::clipboard()->setText("Loading the model\n");
        press("&Paste");
        take("explain-nothing");
        press("Home");
        m_window->resize(SmallWindow);
        press("Support bundle");
        take("bundle");
        const QString bundle = m_box->path("report.zip");
        Sandbox::assistant({"bundle", "--output", bundle, "--description",
                            "The pictures are noise since an update."});
        open(*openBundleOrRecording(bundle));
        take("story");
        qunsetenv("SIMGPU_MODE");
    }

    void runningApplications()
    {
        m_window.reset();
        m_box.emplace();
        const WheelIndex index(*m_box, {"--whisper"});
        giveComfyUiStandIn(*m_box);
        // Otherwise the plan would install it on this machine.
        QFile::link("/bin/true", m_box->path("ffmpeg"));
        qputenv("PATH", qgetenv("PATH") + ':' + m_box->path().toUtf8());
        const PythonEnvironment mine(m_box->path("home/stable-diffusion-webui/venv"));
        if (!makeFolder(mine.folder().section(u'/', 0, -2)) || !mine.create()
            || !mine.install({"torch==2.99.0"}))
            qFatal("No environment could be made");
        const Request request{.stack = "amd-wheels-10.1",
                              .components = QStringList{"comfyui", "whisper"},
                              .recipeFolders = {m_box->path("recipes")},
                              .index = index.url({})};
        open({}, request);
        for (const char *name : {"Set up", "&Next", "&Next", "&Install"})
            press(name);
        await("Run &again");
        take("applications-installed");
        press("Home");
        take("applications-home");
        apps({"start", "comfyui"});
        press("Applications");
        take("applications");
        const QList<AppEntry> entries = listApplications(activeCatalogue().catalogue);
        showApplicationOptions(m_window.get(), entries.first(), [] {});
        take("application-options");
        QApplication::activeModalWidget()->close();
        showApplicationCheck(m_window.get(), entries.first());
        take("application-check");
        QApplication::activeModalWidget()->close();
        press("Open");
        take("transcription");
        QApplication::activeModalWidget()->close();
        press("Fix it");
        take("environment-fix");
        apps({"stop", "comfyui"});
        m_box->write("home/rocm/data/comfyui/custom_nodes/bad/__init__.py",
                     "import no_such_module");
        open();
        m_window->openApplication("comfyui");
        await("Show its &log");
        take("application-failed");
        m_window.reset();
    }

private:
    static QString shown(const char *name) { return Text::tr(name).translated().remove(u'&'); }

    void await(const char *name) const
    {
        if (!QTest::qWaitFor([&] { return button(shown(name)) != nullptr; }, 240'000))
            qFatal("There is no button “%s”:\n%s", name, qPrintable(text()));
    }

    void press(const char *name) const
    {
        await(name);
        button(shown(name))->click();
    }

    void take(const QString &name) const
    {
        QTest::qWait(1500);
        for (const QSize size : {SmallWindow, QSize(1000, 620)}) {
            for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
                Theme::apply(appearance);
                m_window->resize(size);
                QTest::qWait(200);
                save(QString("%1-%2-%3").arg(name, toId(appearance)).arg(size.width()));
            }
        }
    }

    void save(const QString &name) const
    {
        QWidget *dialog = QApplication::activeModalWidget();
        if (!QDir().mkpath(m_folder)
            || !(dialog ? dialog : m_window.get())->grab().save(m_folder + u'/' + name + ".png"))
            qFatal("Cannot write to %s", qPrintable(m_folder));
    }

    QString m_folder;
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    useLanguage(arguments.value(2, "en"));
    Theme::apply(Appearance::Light);
    Photographer photographer(arguments.value(1, "."));
    photographer.choosing();
    photographer.fixing();
    photographer.building();
    photographer.checking();
    photographer.runningApplications();
    QThreadPool::globalInstance()->waitForDone();
    return 0;
}
