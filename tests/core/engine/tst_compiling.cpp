#include "core/base/files.h"
#include "tests/support/sandbox.h"

#include <QTcpServer>

#include <unistd.h>

// What surrounds real compilers: the audit behind them, and ccache and distcc in front.
class CompilingTest : public QObject
{
    Q_OBJECT

    // Shell text for a recipe that compiles a library.
    static QString library(const QString &path, const QString &code, const QString &flags = {})
    {
        return QString(R"(echo '%2' | cc -shared -fPIC -o library -x c - -x none %3
            install -D library "$out/%1"; )")
            .arg(path, code, flags);
    }

    static QString diagnosisOfDemo(const Sandbox &box)
    {
        QStringList arguments = box.installArguments({"demo"});
        arguments.removeOne("--json");
        const Outcome outcome = Sandbox::assistant(arguments);
        return outcome.output + outcome.errors;
    }

    static QString twoFiles()
    {
        return R"(project(demo C)
            file(WRITE host.c "int host() { return 1; }")
            file(WRITE kernel.c "int kernel() { return 2; }")
            add_library(demo STATIC host.c kernel.c)
            set_source_files_properties(kernel.c PROPERTIES COMPILE_OPTIONS "-MT;kernel.hip")
            install(TARGETS demo))";
    }

private slots:
    void anUndefinedSymbolFailsThePackage()
    {
        const Sandbox box;
        const QString code = "int absent(); int present() { return absent(); }";
        box.writeRecipe("demo", library("lib/libdemo.so", code));
        for (int attempt = 0; attempt < 2; ++attempt) {
            const Outcome outcome = box.install({"demo"});
            EXPECT_STATUS(outcome, 1);
            EXPECT_CONTAINS(outcome.errors, "lib/libdemo.so uses symbols that no library defines");
            EXPECT_CONTAINS(outcome.errors, "undefined symbol: absent");
        }
        EXPECT_CONTAINS(diagnosisOfDemo(box), "[undefined-symbols]");
        QCOMPARE(box.install({"demo", "--no-audit"}).status, 0);

        box.writeRecipe("demo", library("lib/plugins/libdemo.so", code));
        const Outcome plugin = box.install({"demo"});
        EXPECT_STATUS(plugin, 0);
        EXPECT_CONTAINS(plugin.output, "undefined-symbols");
    }

    void aBackEndMayTakeSymbolsFromItsLoader()
    {
        const Sandbox box;
        const auto install = [&](const QString &supplied) {
            box.writeRecipe(
                "demo", library("lib/libback.so", "int wanted(); int work() { return wanted(); }")
                            + library("lib/libfront.so",
                                      "int work(); int " + supplied + "() { return work(); }",
                                      R"(-L"$out/lib" -lback)"));
            return box.install({"demo"});
        };
        const Outcome complete = install("wanted");
        EXPECT_STATUS(complete, 0);
        EXPECT_CONTAINS(install("another").errors, "lib/libback.so uses symbols that no library");
    }

    void aForeignRocmFailsThePackage()
    {
        const Sandbox box;
        box.writeRecipe("demo",
                        library("lib/libdemo.so", "int hsa_init(); int f() { return hsa_init(); }",
                                "-l:libhsa-runtime64.so.1"));
        QCOMPARE(box.install({"demo"}).status, 0); // on top of a ready-made ROCm

        box.writeRecipe("runtime",
                        library("lib/libhsa-runtime64.so.2", "int hsa_init() { return 0; }"));
        box.writeRecipe("demo",
                        library("lib/libdemo.so", "int hsa_init(); int f() { return hsa_init(); }",
                                "-l:libhsa-runtime64.so.1"),
                        "needs = ['runtime']");
        const Outcome outcome = box.install({"demo"});
        EXPECT_STATUS(outcome, 1);
        EXPECT_CONTAINS(outcome.errors, "linked to a ROCm outside this setup");
        EXPECT_CONTAINS(diagnosisOfDemo(box), "[foreign-rocm]");
    }

    void aLibraryWithoutTheTargetFailsThePackage()
    {
        const Sandbox box;
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/hipcc"), "needs hipcc");
        const Outcome compiled = Sandbox::run(
            {"hipcc", "--offload-arch=gfx906", "-shared", "-fPIC", "-include", "hip/hip_runtime.h",
             box.write("kernel.hip", "__global__ void kernel() {}"), "-o", box.path("libdemo.so")});
        EXPECT_STATUS(compiled, 0);
        box.writeRecipe(
            "demo", R"(mkdir "$out/lib"; cp "$box/libdemo.so" "$out/lib"; : "${gpu_targets}" )");
        EXPECT_CONTAINS(box.install({"demo", "--targets", "gfx906,gfx1012"}).errors,
                        "has GPU code for gfx906, but none for gfx1012");
        QCOMPARE(box.install({"demo", "--targets", "gfx906"}).status, 0);
    }

    void ccacheServesASecondBuild()
    {
        const Sandbox box;
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/ccache"), "needs ccache");
        qputenv("CCACHE_STATSLOG", box.path("statistics").toUtf8());
        box.writeCMakeRecipe("demo", twoFiles());
        QCOMPARE(box.install({"demo"}).status, 0);
        QCOMPARE(box.read("statistics").count("_cache_hit"), 0);
        QCOMPARE(Sandbox::assistant({"run", "reset", "demo"}).status, 0);
        QVERIFY2(box.read("statistics").count("_cache_hit") >= 2,
                 qPrintable(box.read("statistics")));
    }

    void distccGetsHostCodeOnly_data()
    {
        QTest::addColumn<bool>("usesCcache");
        QTest::newRow("alone") << false;
        QTest::newRow("behind ccache") << true;
    }
    void distccGetsHostCodeOnly()
    {
        QFETCH(const bool, usesCcache);
        const Sandbox box;
        REQUIRE_OR_SKIP(QFile::exists("/usr/bin/distccd"), "needs distcc");
        QTcpServer portFinder;
        QVERIFY(portFinder.listen(QHostAddress::LocalHost));
        const QString port = QString::number(portFinder.serverPort());
        portFinder.close();
        QProcess daemon;
        daemon.start("distccd",
                     {"--daemon", "--no-detach", "--listen", "127.0.0.1", "--allow", "127.0.0.1",
                      "--port", port, "--jobs", "1", "--log-stderr", "--log-level", "info"});
        const auto stop = qScopeGuard([&] {
            daemon.terminate();
            daemon.waitForFinished();
        });
        QByteArray log;
        QTRY_VERIFY_WITH_TIMEOUT((log += daemon.readAllStandardError()).contains("listening on"),
                                 20'000);

        box.writeCMakeRecipe("demo", twoFiles());
        StringMap variables{{"DISTCC_FALLBACK", "0"}};
        if (!usesCcache)
            variables.insert("CCACHE_DISABLE", "1");
        const Outcome outcome = Sandbox::assistant(
            box.installArguments({"demo", "--distcc", "127.0.0.1:" + port}), variables);
        EXPECT_STATUS(outcome, 0);
        log += daemon.readAllStandardError();
        QVERIFY2(log.contains("COMPILE_OK") && log.contains("host.") && !log.contains("kernel."),
                 log.constData());
    }

    void icecreamGetsHostCodeOnly_data() { distccGetsHostCodeOnly_data(); }

    void icecreamGetsHostCodeOnly()
    {
        QFETCH(const bool, usesCcache);
        // Not installed for the tests, since Debian's package starts a daemon on the network.
        if (!QFile::exists("/usr/sbin/iceccd") || ::geteuid() != 0)
            QSKIP("needs icecc, and root for the daemon's chroot");
        const Sandbox box;
        const QTemporaryDir farm;
        box.writeCMakeRecipe("demo", twoFiles());
        const Outcome outcome =
            Sandbox::run(QStringList{SOURCE_DIR "/tests/support/icecream-farm.sh", farm.path(),
                                     Sandbox::program("rocm-assistant")}
                             + box.installArguments({"demo", "--icecream"}),
                         usesCcache ? StringMap() : StringMap{{"CCACHE_DISABLE", "1"}});
        EXPECT_STATUS(outcome, 0);
        const QString log = readTextFile(farm.filePath("far.log"), 1 << 20).value_or(QString());
        QVERIFY2(log.contains(QRegularExpression(R"(remote compile for file \S*host\.)"))
                     && !log.contains("kernel."),
                 qPrintable(log));
    }
};

QTEST_GUILESS_MAIN(CompilingTest)
#include "tst_compiling.moc"
