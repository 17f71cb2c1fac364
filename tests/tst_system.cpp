#include "core/advice/advise.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/locations.h"
#include "core/catalogue/cataloguestore.h"
#include "core/machine/detect.h"
#include "core/plan/planner.h"
#include "core/plan/planview.h"
#include "core/plan/systemplan.h"
#include "core/system/changemaker.h"
#include "support/fakemachine.h"
#include "support/sandbox.h"

// System changes, made to a folder that stands for the system, with the real apt and dpkg.
class SystemTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;
    SystemAccess m_system;

    Result<> make(Operation operation, const QStringList &arguments,
                  const QString &user = "kim") const
    {
        return ChangeMaker(m_system, user).make({operation, arguments});
    }

    QString installed() const { return m_system.installedPackages(PackageManager::Apt).join(u' '); }

    void addPackage(const QString &name, const QString &relations = {}) const
    {
        const QString control = QString("Package: %1\nVersion: 1\nArchitecture: all\nMaintainer: "
                                        "Test <test@localhost>\nDescription: test\n%2")
                                    .arg(name, relations);
        m_box->write("debs/" + name + "/DEBIAN/control", control.toUtf8());
        const QString deb = m_box->path("repo/" + name + ".deb");
        QDir().mkpath(m_box->path("repo"));
        Sandbox::run({"dpkg-deb", "--build", m_box->path("debs/" + name), deb});
        const QString entry = QString("%1Filename: %2.deb\nSize: %3\nSHA256: %4\n\n")
                                  .arg(control, name, QString::number(QFileInfo(deb).size()),
                                       sha256OfFile(deb).value());
        m_box->write("repo/Packages", QString(m_box->read("repo/Packages") + entry).toUtf8());
    }

    void prepareApt()
    {
        const QString root = m_system.root;
        for (const QString &folder :
             QStringList{"var/lib/dpkg/updates", "var/lib/dpkg/info", "var/lib/apt/lists/partial",
                         "var/cache/apt/archives/partial", "var/log/apt", "etc/apt/apt.conf.d",
                         "etc/apt/preferences.d"}) {
            QDir().mkpath(root + u'/' + folder);
        }
        m_box->write("root/var/lib/dpkg/status", {});
        m_box->write("root/etc/apt/sources.list",
                     "deb [trusted=yes] file:" + m_box->path("repo").toUtf8() + " ./\n");
        const QString settings =
            QString(
                R"(Dir "%1"; Dir::State::status "%1/var/lib/dpkg/status"; APT::Sandbox::User "root";
            DPkg::Options { "--root=%1"; "--force-not-root"; "--force-bad-path"; "--log=/dev/null";
                            "--refuse-confold"; "--refuse-confdef"; };)")
                .arg(root);
        m_system.environment.insert("APT_CONFIG", m_box->write("apt.conf", settings.toUtf8()));
        m_system.environment.insert("DPKG_ADMINDIR", root + "/var/lib/dpkg");
        addPackage("base");
        addPackage("runtime");
        addPackage("rocminfo", "Depends: runtime\n");
        addPackage("hipcc", "Conflicts: base\n");
        addPackage("later", "Depends: rocminfo\n");
        addPackage("sharer", "Depends: runtime\n");
        QVERIFY(m_system.run({"apt-get", "update"})
                && m_system.run({"apt-get", "install", "--yes", "base"}));
    }

    Plan planFor(const FakeMachine &fake, const QString &stack,
                 const InstallOptions &options = {}) const
    {
        Wishes wishes;
        wishes.stack = stack;
        return adviseAndPlan(builtInCatalogue(), detectMachine(fake.sysroot(), builtInCatalogue()),
                             wishes, options)
            .value()
            .plan;
    }

private slots:
    void init()
    {
        m_box.emplace();
        m_system = {};
        m_system.root = m_box->path("root");
    }

    void theHelperRefusesEverythingOutsideItsList_data()
    {
        QTest::addColumn<QString>("arguments");
        const char *refused[] = {"",
                                 "run|true",
                                 "--help",
                                 "-qmljsdebugger=port:1",
                                 "+",
                                 "install-packages",
                                 "install-packages|apt",
                                 "install-packages|snap|hipcc",
                                 "install-packages|apt|openssh-server",
                                 "install-packages|apt|hipcc-",
                                 "install-packages|apt|hipcc\n",
                                 "install-packages|apt|hipcc=1",
                                 "install-packages|apt|./hipcc",
                                 "install-packages|apt|-oDebug::NoLocking=1",
                                 "install-packages|apt|rocm-.*",
                                 "install-packages|apt|hipcc|--force-yes",
                                 "install-packages|zypper|!hipcc",
                                 "install-packages|dnf|https://127.0.0.1/hipcc.rpm",
                                 "add-repository|https://127.0.0.1/",
                                 "add-repository|amd-ubuntu2404|extra",
                                 "amdgpu-install|7.2.4-noble|graphics|no-dkms",
                                 "amdgpu-install|7.2.4-noble|rocm,|no-dkms",
                                 "amdgpu-install|7.2.4-noble|rocm|--accept-eula",
                                 "amdgpu-install|9|rocm|dkms",
                                 "join-group|sudo",
                                 "join-group|render|someone",
                                 "join-group|render,sudo",
                                 "set-apu-memory|apt|1",
                                 "set-apu-memory|apt|1000000\ninstall ttm /bin/true",
                                 "set-apu-memory|1000000",
                                 "reset-performance-level|../../..",
                                 "reset-performance-level|0000:03:00.0/x",
                                 "undo|../1",
                                 "undo|0",
                                 "undo|999999|+"};
        for (const char *arguments : refused)
            QTest::newRow(*arguments ? arguments : "nothing") << QString::fromUtf8(arguments);
    }
    void theHelperRefusesEverythingOutsideItsList()
    {
        QFETCH(const QString, arguments);
        const QStringList words = arguments.split(u'|', Qt::SkipEmptyParts);
        // First in this process, so that a mistake in the list cannot reach the real system.
        QVERIFY(!changesFromArguments(words));
        const Outcome outcome = Sandbox::run(QStringList{Locations::helper("system")} + words);
        EXPECT_STATUS(outcome, 2);
        EXPECT_CONTAINS(outcome.output, "is not among the system changes");
    }

    void aChangeThatWasNeverMadeGetsNoPlanToUndoIt()
    {
        const Outcome outcome = Sandbox::assistant({"system", "undo", "99999", "--dry-run"});
        EXPECT_STATUS(outcome, 2);
        EXPECT_CONTAINS(outcome.errors, "no system change 99999");
    }

    void everySystemStackIsAllowed()
    {
        for (const Stack &stack : builtInCatalogue().stacks) {
            Choice choice;
            choice.stack = stack;
            choice.codeTargets = choice.targets = stack.targets.keys();
            choice.components = QStringList{"opencl"};
            if (stack.route != Route::System)
                continue;
            const SystemChanges changes = changesForStack(builtInCatalogue(), choice, {}).value();
            QVERIFY2(changesFromArguments(toArguments(changes)) == changes, qPrintable(stack.id));
        }
    }

    void aCatalogueCannotReachRoot()
    {
        Catalogue catalogue = builtInCatalogue();
        for (Stack &stack : catalogue.stacks)
            stack.packages = QStringList{"openssh-server"};
        FakeMachine fake(m_box->path("machine"));
        fake.addGpu({.target = "gfx1100"});
        fake.setDistribution("debian", "13");
        Wishes wishes;
        wishes.stack = "debian-13";
        const Result<AdvisedPlan> plan =
            adviseAndPlan(catalogue, detectMachine(fake.sysroot(), catalogue), wishes, {});
        EXPECT_CONTAINS(plan.error().message.english(), "is not among the system changes");
    }

    void packagesAreInstalledAndUndone()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get"), "This system has no apt");
        prepareApt();
        QVERIFY(make(Operation::InstallPackages, {"apt", "rocminfo"}));
        QCOMPARE(installed(), "base rocminfo runtime");
        QVERIFY(make(Operation::InstallPackages, {"apt", "rocminfo"}));
        QCOMPARE(ChangeLog(m_system.root).records().size(), 1);

        EXPECT_CONTAINS(
            make(Operation::InstallPackages, {"apt", "hipcc"}).error().message.english(),
            "would remove other packages: base");
        EXPECT_CONTAINS(make(Operation::Undo, {"1"}, "other").error().message.english(),
                        "another user");
        QVERIFY(m_system.run({"apt-get", "install", "--yes", "later"}));
        EXPECT_CONTAINS(make(Operation::Undo, {"1"}).error().message.english(),
                        "would remove other packages: later");
        QCOMPARE(installed(), "base later rocminfo runtime");

        QVERIFY(m_system.run({"apt-get", "remove", "--yes", "later"}));
        QVERIFY(make(Operation::Undo, {"1"}));
        QCOMPARE(installed(), "base");
        QVERIFY(!make(Operation::Undo, {"1"}));

        QVERIFY(make(Operation::InstallPackages, {"apt", "rocminfo"})
                && m_system.run({"apt-get", "install", "--yes", "sharer"}));
        QVERIFY(make(Operation::Undo, {"2"}));
        QCOMPARE(installed(), "base runtime sharer");
    }

    void aChangedConfigurationFileIsKeptWithoutAQuestion()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get"), "This system has no apt");
        m_box->write("debs/rocminfo/DEBIAN/conffiles", "/etc/rocminfo.conf\n");
        m_box->write("debs/rocminfo/etc/rocminfo.conf", "theirs");
        m_box->write("root/etc/rocminfo.conf", "mine");
        prepareApt();
        QVERIFY(make(Operation::InstallPackages, {"apt", "rocminfo"}));
        QCOMPARE(m_box->read("root/etc/rocminfo.conf"), "mine");
    }

    void theInstallersSourceListsReplaceEarlierOnesUntilUndone()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get"), "This system has no apt");
        const QString lists = "/etc/apt/sources.list.d/";
        m_box->write("debs/amdgpu-install/DEBIAN/conffiles",
                     QString("%1amdgpu.list\n%1rocm.list\n").arg(lists).toUtf8());
        m_box->write("debs/amdgpu-install" + lists + "amdgpu.list", "# new\n");
        m_box->write("debs/amdgpu-install" + lists + "rocm.list", "# new\n");
        m_box->write("root" + lists + "rocm.list", "# earlier\n");
        addPackage("amdgpu-install");
        prepareApt();
        const SystemChange change{Operation::AmdgpuInstall, {"7.2.4-noble", "rocm", "no-dkms"}};
        // The local package stands in for the download, and has no script to run.
        QList<Action> actions = filtered(actionsOf(change, "kim"), [](const Action &action) {
            return action.kind != Action::Kind::Download
                   && action.command.value(0) != "amdgpu-install";
        });
        for (Action &action : actions)
            action.command.replaceInStrings(QRegularExpression(".*\\.deb$"), "amdgpu-install");
        for (const QString &number : QStringList{"1", "2"}) {
            QVERIFY(ChangeMaker(m_system, "kim").make(change, actions));
            QCOMPARE(m_box->read("root" + lists + "rocm.list"), "# new\n");
            QCOMPARE(m_box->read("root" + lists + "amdgpu.list"), "# new\n");
            QVERIFY(make(Operation::Undo, {number}));
            QCOMPARE(m_box->read("root" + lists + "rocm.list"), "# earlier\n");
            QVERIFY(!m_box->exists("root" + lists + "amdgpu.list"));
        }
    }

    void aProxyThatReachesTheHelperReachesThePackageManager()
    {
        qputenv("https_proxy", "http://127.0.0.1:1");
        const QProcessEnvironment environment = SystemAccess::cleanEnvironment();
        qunsetenv("https_proxy");
        QCOMPARE(environment.value("https_proxy"), "http://127.0.0.1:1");
        QVERIFY(!environment.contains("HOME"));
    }

    void aRepositoryIsTrustedOnlyWithItsOwnKey()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get") && QFile::exists("/usr/bin/gpg"),
                        "This system has no apt or gpg");
        prepareApt();
        m_box->write("amd/dists/stable/main/binary-amd64/Packages",
                     m_box->read("repo/Packages").toUtf8());
        const Outcome signing =
            Sandbox::run({SOURCE_DIR "/tests/support/sign-repository.sh", m_box->path("amd")});
        EXPECT_STATUS(signing, 0);
        const auto refreshesWith = [&](const QString &fingerprint) {
            QList<Action> actions =
                repositoryActions({"test", "file:" + m_box->path("amd/"),
                                   "copy:" + m_box->path("amd/key"), fingerprint, "rocm*"});
            actions[1].contents.replace("/etc/", m_system.root + "/etc/");
            return ChangeMaker(m_system, "kim")
                       .make({Operation::AddRepository, {"amd-ubuntu2404"}}, actions)
                   && m_system.run({"apt-get", "update"});
        };
        QVERIFY(!refreshesWith(QString(40, u'A')));
        QVERIFY(make(Operation::Undo, {"1"}));
        QCOMPARE(entriesOf(m_system.root + "/etc/apt/sources.list.d"), QStringList());
        QVERIFY(refreshesWith(signing.output.trimmed()));
    }

    void filesAreBackedUpAndRestoredInOrder()
    {
        m_system.environment.insert("PATH", m_box->path("nothing")); // no boot image is rebuilt
        const QString file = "root" + QString(ApuMemoryFile);
        m_box->write(file, "# mine\n");
        QVERIFY(make(Operation::SetApuMemory, {"apt", "1000000"}));
        QVERIFY(make(Operation::SetApuMemory, {"apt", "2000000"}));
        QCOMPARE(m_box->read(file),
                 "options ttm pages_limit=2000000\noptions amdttm pages_limit=2000000\n");
        EXPECT_CONTAINS(make(Operation::Undo, {"1"}).error().message.english(),
                        "Undo system change 2 first");
        QVERIFY(make(Operation::Undo, {"2"}) && make(Operation::Undo, {"1"}));
        QCOMPARE(m_box->read(file), "# mine\n");

        const QString level =
            "root/sys/bus/pci/drivers/amdgpu/0000:03:00.0/power_dpm_force_performance_level";
        QVERIFY(!make(Operation::ResetPerformanceLevel, {"0000:03:00.0"}));
        m_box->write(level, "high\n");
        QVERIFY(make(Operation::ResetPerformanceLevel, {"0000:03:00.0"}));
        QCOMPARE(m_box->read(level), "auto\n");
    }

    void plansListTheirChanges()
    {
        FakeMachine fake(m_box->path("machine"));
        fake.addGpu({.target = "gfx1100"});
        fake.addPython("3.12");
        QCOMPARE(planFor(fake, {}).systemChanges(), SystemChanges());
        QCOMPARE(toArguments(planFor(fake, "amd-apt-24.04").systemChanges()).join(u' '),
                 "add-repository amd-ubuntu2404 + install-packages apt "
                 "amdrocm-core-sdk10.2-gfx1100");
        EXPECT_CONTAINS(planAsScript(planFor(fake, "amdgpu-install-24.04")),
                        "sudo amdgpu-install --usecase=rocm --no-dkms -y --no-remove");

        QVERIFY(removeTree(m_box->path("machine/usr/lib")));
        QCOMPARE(toArguments(planFor(fake, {}).systemChanges()).join(u' '),
                 "install-packages apt python3.12-venv");
        QCOMPARE(planFor(fake, {}).packages[1].needs, QStringList{"system"});
        fake.put("home/user/.local/bin/uv", {});
        QCOMPARE(planFor(fake, {}).systemChanges(), SystemChanges());
        EXPECT_CONTAINS(planAsScript(planFor(fake, {})), "/uv venv --seed");
    }
};

QTEST_GUILESS_MAIN(SystemTest)
#include "tst_system.moc"
