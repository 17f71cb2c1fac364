#include "core/advice/advise.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/locations.h"
#include "core/catalogue/cataloguestore.h"
#include "core/client/runclient.h"
#include "core/machine/detect.h"
#include "core/plan/planview.h"
#include "core/plan/systempackage.h"
#include "core/process/filelock.h"
#include "core/root/changemaker.h"
#include "core/routes/system/systemchanges.h"
#include "core/system/validation.h"
#include "tests/support/fakemachine.h"
#include "tests/support/fileserver.h"
#include "tests/support/planning.h"
#include "tests/support/sandbox.h"

#include <QtConcurrentRun>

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

    static SystemChange installerChange()
    {
        return {Operation::AmdgpuInstall, {"7.2.4-noble", "rocm", "no-dkms"}};
    }

    // A local package stands in for the download, and has no script to run.
    static QList<Action> installerActions()
    {
        QList<Action> actions =
            filtered(actionsOf(installerChange(), "kim"), [](const Action &action) {
                return action.kind != Action::Kind::Download
                       && action.command.value(0) != "amdgpu-install";
            });
        for (Action &action : actions)
            action.command.replaceInStrings(QRegularExpression(".*\\.deb$"), "amdgpu-install");
        return actions;
    }

    // Like AMD's, in the folder "amd". Returns its key's fingerprint.
    QString signRepository() const
    {
        m_box->write("amd/dists/stable/main/binary-amd64/Packages",
                     m_box->read("repo/Packages").toUtf8());
        return Sandbox::run({SOURCE_DIR "/tests/support/sign-repository.sh", m_box->path("amd")})
            .output.trimmed();
    }

    // In another thread, so that a server in this one can answer.
    template<typename Work>
    static auto whileServing(Work work)
    {
        auto future = QtConcurrent::run(work);
        std::ignore = QTest::qWaitFor([&] { return future.isFinished(); }, 120'000);
        return future.result();
    }

    Result<> addRepository(const FileServer &server, const QString &fingerprint) const
    {
        QList<Action> actions =
            repositoryActions({"test", server.url({}), server.url("key"), fingerprint, "rocm*"});
        for (Action &action : actions)
            action.contents.replace("/etc/", m_system.root + "/etc/");
        return whileServing([&] {
            return ChangeMaker(m_system, "kim")
                .make({Operation::AddRepository, {"amd-ubuntu2404"}}, actions);
        });
    }

    // As AMD's instructions do it.
    QString addSourceByHand(const QString &name, const QString &address) const
    {
        const QString key =
            m_box->write("root/etc/apt/keyrings/amdrocm.asc", m_box->read("amd/key").toUtf8());
        const QString source = QString("Types: deb\nURIs: %1\nSuites: stable\nComponents: main\n"
                                       "Architectures: amd64\nSigned-By: %2\n")
                                   .arg(address, key);
        m_box->write("root/etc/apt/sources.list.d/" + name, source.toUtf8());
        return source;
    }

    bool aptRefreshes() const
    {
        return whileServing([&] { return m_system.run({"apt-get", "update"}).has_value(); });
    }

    QStringList sourceFiles() const { return entriesOf(m_system.root + "/etc/apt/sources.list.d"); }

    void addProgram(const QString &name, const QByteArray &script) const
    {
        QFile::setPermissions(m_box->write("bin/" + name, "#!/bin/sh\n" + script),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    Plan planFor(const FakeMachine &fake, const QString &stack, Request request = {}) const
    {
        request.stack = stack;
        return planOf(request, detectMachine(fake.sysroot(), builtInCatalogue())).value();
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
            if (stack.route != "system")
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
        Request request;
        request.stack = "debian-13";
        const Result<Plan> plan =
            planOf(request, detectMachine(fake.sysroot(), catalogue), catalogue);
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
        for (const QString &number : QStringList{"1", "2"}) {
            QVERIFY(ChangeMaker(m_system, "kim").make(installerChange(), installerActions()));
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
        const QString fingerprint = signRepository();
        const FileServer server(m_box->path("amd"));
        QVERIFY(!addRepository(server, QString(40, u'A')));
        QCOMPARE(sourceFiles(), QStringList());
        QVERIFY(aptRefreshes());

        QVERIFY(addRepository(server, fingerprint) && aptRefreshes());
        QVERIFY(make(Operation::Undo, {"2"}));
        QCOMPARE(sourceFiles(), QStringList());
    }

    void aSourceThatIsThereAlreadyIsUsed_data()
    {
        const QString address = Allowed::repository("amd-ubuntu2404")->address;
        QTest::addColumn<QString>("line");
        QTest::addColumn<bool>("isUsed");
        QTest::newRow("the same") << address + " stable main" << true;
        QTest::newRow("no slash") << address.chopped(1) + " stable main" << true;
        QTest::newRow("http") << QString(address).replace("https", "http") + " stable main" << true;
        QTest::newRow("another suite") << address + " preview main" << false;
        QTest::newRow("another release")
            << Allowed::repository("amd-ubuntu2604")->address + " stable main" << false;
    }
    // apt only reads its lists here, so the address is never contacted.
    void aSourceThatIsThereAlreadyIsUsed()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get"), "This system has no apt");
        QFETCH(const QString, line);
        QFETCH(const bool, isUsed);
        prepareApt();
        m_box->write("root/etc/apt/sources.list.d/mine.list",
                     "deb [arch=amd64 signed-by=/mine.gpg] " + line.toUtf8() + '\n');
        QCOMPARE(m_system.isApplied({Operation::AddRepository, {"amd-ubuntu2404"}}, "kim"), isUsed);
    }

    void aSourceThatStopsAptIsTakenBack()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get") && QFile::exists("/usr/bin/gpg"),
                        "This system has no apt or gpg");
        prepareApt();
        const QString fingerprint = signRepository();
        const FileServer server(m_box->path("amd"));
        addSourceByHand("mine.sources", server.url({}));
        const Result<> added = addRepository(server, fingerprint);
        QVERIFY(aptRefreshes());
        EXPECT_CONTAINS(added.error().evidence.value(0), "Conflicting values");
        QCOMPARE(sourceFiles(), QStringList{"mine.sources"});
    }

    void amdsInstructionsCanBeFollowedAfterUs()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get") && QFile::exists("/usr/bin/gpg"),
                        "This system has no apt or gpg");
        prepareApt();
        const FileServer server(m_box->path("amd"));
        QVERIFY(addRepository(server, signRepository()));
        const QString theirs = addSourceByHand("amdrocm-stable.sources", server.url({}));
        QVERIFY(aptRefreshes());
        QVERIFY(make(Operation::Undo, {"1"}));
        QCOMPARE(m_box->read("root/etc/apt/sources.list.d/amdrocm-stable.sources"), theirs);
        QCOMPARE(entriesOf(m_system.root + "/etc/apt/keyrings"), QStringList{"amdrocm.asc"});
    }

    void anEditedSourceKeepsItsKey()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get") && QFile::exists("/usr/bin/gpg"),
                        "This system has no apt or gpg");
        prepareApt();
        const FileServer server(m_box->path("amd"));
        QVERIFY(addRepository(server, signRepository()));
        const QString file = "root/etc/apt/sources.list.d/" + sourceFiles().value(0);
        m_box->write(file, "# mine\n" + m_box->read(file).toUtf8());
        QVERIFY(make(Operation::Undo, {"1"}));
        QVERIFY(m_box->read(file).startsWith("# mine") && aptRefreshes());
    }

    void anInstallersListThatStopsAptIsTakenBack()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get"), "This system has no apt");
        const QString list = "/etc/apt/sources.list.d/rocm.list";
        const QByteArray source = "] file:" + m_box->path("repo").toUtf8() + " ./\n";
        m_box->write("debs/amdgpu-install" + list, "deb [trusted=no" + source);
        addPackage("amdgpu-install");
        prepareApt();
        QVERIFY(!ChangeMaker(m_system, "kim").make(installerChange(), installerActions()));
        QVERIFY(aptRefreshes());
        QVERIFY(make(Operation::Undo, {"1"}));
        QCOMPARE(installed(), "base");
    }

    void whatOthersInstallMeanwhileIsNotOurs()
    {
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/apt-get"), "This system has no apt");
        addPackage("theirs");
        prepareApt();
        m_system.print = [other = m_system](const QByteArray &output) {
            if (output.startsWith("# apt-get install") && !output.contains("--simulate"))
                std::ignore = other.run({"apt-get", "install", "--yes", "theirs", "runtime"});
        };
        QVERIFY(make(Operation::InstallPackages, {"apt", "rocminfo"}));
        QCOMPARE(ChangeLog(m_system.root).records().first().addedPackages, QStringList{"rocminfo"});
        QVERIFY(make(Operation::Undo, {"1"}));
        QCOMPARE(installed(), "base runtime theirs");
    }

    void oneHelperWaitsForAnother()
    {
        m_system.environment.insert("PATH", m_box->path("nothing"));
        std::optional other =
            FileLock::tryTake(m_system.root + SystemStateFolder + "/lock").value();
        bool wasChangedMeanwhile = true;
        m_system.print = [&](const QByteArray &output) {
            if (output.startsWith("Waiting")) {
                wasChangedMeanwhile = m_box->exists("root" + QString(ApuMemoryFile));
                other.reset();
            }
        };
        QVERIFY(make(Operation::SetApuMemory, {"apt", "1000000"}));
        QVERIFY(!wasChangedMeanwhile && m_box->exists("root" + QString(ApuMemoryFile)));

        other = FileLock::tryTake(m_system.root + SystemStateFolder + "/lock").value();
        m_system.isCancelled = [&] { return !other; };
        QVERIFY(!make(Operation::Undo, {"1"}) && m_box->exists("root" + QString(ApuMemoryFile)));
    }

    void aBootImageThatCannotBeRebuiltIsAFailure()
    {
        m_system.environment.insert("PATH", m_box->path("bin"));
        const QString file = "root" + QString(ApuMemoryFile);
        addProgram("update-initramfs", "exit 1");
        const Result<> made = make(Operation::SetApuMemory, {"apt", "1000000"});
        QVERIFY(!made && !m_box->exists(file));
        EXPECT_CONTAINS(made.error().message.english(), "update-initramfs failed");

        addProgram("update-initramfs", "exit 0");
        QVERIFY(make(Operation::SetApuMemory, {"apt", "1000000"}));
        addProgram("update-initramfs", "exit 1");
        QVERIFY(!make(Operation::Undo, {"2"}));
        addProgram("update-initramfs", "exit 0");
        QVERIFY(make(Operation::Undo, {"2"}) && !m_box->exists(file));
    }

    void otherChangesDoNotJoinARunningOne()
    {
        // With sudo, a worker waits for the client that started it to launch the root helper.
        // This one has no such client, so nothing reaches the system.
        const auto planOf = [](const QString &number) {
            Plan plan = planOfChanges({{Operation::Undo, {number}}});
            plan.elevation = Elevation::Sudo;
            return plan;
        };
        const RunFolder folder = RunFolder::forPrefix({});
        QVERIFY(makeFolder(folder.path())
                && saveJson(m_box->path("plan"), toJson(planOf("99998"))));
        QVERIFY(QProcess::startDetached(Locations::helper("worker"),
                                        {folder.path(), m_box->path("plan")}));
        QTRY_VERIFY_WITH_TIMEOUT(folder.hasWorker(), 30'000);
        RunClient client;
        client.start(planOf("99999"));
        QTRY_VERIFY_WITH_TIMEOUT(client.state().isOver(), 60'000);
        QCOMPARE(client.state().error().value_or(Error()).code, "busy");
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
