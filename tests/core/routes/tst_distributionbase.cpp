#include "core/catalogue/cataloguestore.h"
#include "core/routes/source/sourcefit.h"
#include "tests/support/sandbox.h"

// Building on a ROCm that a distribution has spread over /usr.
class DistributionBaseTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;

    // HIP and rocRAND among a system's other files, with GPU code for gfx1030 alone.
    void makeUsr(const QString &libraries, const QString &llvm, const QString &bitcode) const
    {
        QFile kernel(":/kernels/gfx1030.hsaco");
        QVERIFY(kernel.open(QIODevice::ReadOnly));
        m_box->write("usr/" + libraries + "/librocrand.so", kernel.readAll());
        for (const char *name :
             {"libhsa-runtime64.so", "libhsa-runtime64.so.1", "libamd_comgr.so", "libamdhip64.so",
              "libamdhip64.so.6", "libamdhip64.so.6.4.43484", "cmake/hip/FindHIP.cmake",
              "cmake/hip/hip-config.cmake", "librocksdb.so", "libz.so.1"}) {
            m_box->write("usr/" + libraries + u'/' + QLatin1String(name), {});
        }
        for (const char *path :
             {"bin/hipcc", "bin/python3", "include/hip/hip_runtime.h", "include/rocrand/rocrand.h",
              "include/stdio.h", "share/rocm/cmake/ROCMConfig.cmake", "lib/llvm-22/bin/clang"}) {
            m_box->write("usr/" + QLatin1String(path), {});
        }
        m_box->write("usr/" + llvm + "/bin/clang", {});
        m_box->write("usr/" + llvm + u'/' + bitcode + "/ockl.bc", {});
        m_box->write("recipes/rocrand.toml", R"(schema = 1
            name = "rocrand"
            extends = "rocrand"
            discard = ["sources", "options"]
            build.system = "commands"
            build.install = [["install", "-D", "/dev/null", "${destdir}${prefix}/lib/librocrand.so"]]
            build.environment.FOR = "${gpu_targets}")");
    }

    Outcome installFor(const QString &target) const
    {
        return m_box->install({"rocrand", "--base", m_box->path("usr"), "--targets", target});
    }

    QString targetOf(const QString &link) const
    {
        return QFileInfo(m_box->path("prefix/" + link)).canonicalFilePath();
    }

private slots:
    void init() { m_box.emplace(); }

    void itsPartsGetAmdsLayout_data()
    {
        QTest::addColumn<QString>("libraries");
        QTest::addColumn<QString>("llvm");
        QTest::addColumn<QString>("bitcode");
        QTest::newRow("Debian") << "lib/x86_64-linux-gnu" << "lib/llvm-21"
                                << "lib/clang/21/amdgcn/bitcode";
        QTest::newRow("Fedora") << "lib64" << "lib64/rocm/llvm" << "lib/clang/19/amdgcn/bitcode";
        QTest::newRow("later Fedora")
            << "lib64" << "lib64/rocm/llvm" << "lib/clang/20/lib/amdgcn/bitcode";
    }
    void itsPartsGetAmdsLayout()
    {
        QFETCH(QString, libraries);
        QFETCH(QString, llvm);
        QFETCH(QString, bitcode);
        makeUsr(libraries, llvm, bitcode);
        EXPECT_STATUS(installFor("gfx1030"), 0);

        const QString usr = m_box->path("usr") + u'/';
        for (const char *name : {"librocrand.so", "libamdhip64.so.6", "cmake/hip/FindHIP.cmake"}) {
            QCOMPARE(targetOf("lib/" + QLatin1String(name)),
                     usr + libraries + u'/' + QLatin1String(name));
        }
        QCOMPARE(targetOf("bin/hipcc"), usr + "bin/hipcc");
        QCOMPARE(targetOf("bin/amdclang"), usr + llvm + "/bin/clang");
        QCOMPARE(targetOf("amdgcn/bitcode/ockl.bc"), usr + llvm + u'/' + bitcode + "/ockl.bc");
        for (const char *other : {"bin/python3", "include/stdio.h", "lib/libz.so.1",
                                  "lib/librocksdb.so", "lib/cmake/hip/hip-config.cmake"}) {
            QVERIFY2(!m_box->exists("prefix/" + QLatin1String(other)), other);
        }
        EXPECT_CONTAINS(m_box->read("prefix/activate"),
                        "HIP_DEVICE_LIB_PATH=" + m_box->path("prefix/amdgcn/bitcode"));
    }

    void aLibraryWithoutCodeForTheGpuIsBuiltAnew()
    {
        makeUsr("lib64", "lib64/rocm/llvm", "lib/clang/19/amdgcn/bitcode");
        EXPECT_STATUS(installFor("gfx1012"), 0);
        QCOMPARE(targetOf("lib/librocrand.so"), m_box->path("prefix/lib/librocrand.so"));
        QVERIFY(!m_box->exists("prefix/include/rocrand"));
        QVERIFY(QFileInfo(m_box->path("usr/lib64/librocrand.so")).size() > 0);
    }

    void aRuntimeWithoutItsCompilerIsRefused()
    {
        makeUsr("lib64", "lib64/rocm/llvm", "elsewhere");
        const Outcome outcome = installFor("gfx1030");
        EXPECT_STATUS(outcome, 2);
        EXPECT_CONTAINS(outcome.output + outcome.errors, "lacks its compiler");
    }

    void itIsOfferedOnlyWithItsCompiler()
    {
        Machine machine;
        machine.installations = {{"rocm", "/usr", "6.4", {}, false}};
        const Stack &stack = *builtInCatalogue().stack("source-on-rocm");
        QVERIFY(!baseFor(stack, machine));
        machine.tools.insert("hipcc", "/usr/bin/hipcc");
        QCOMPARE(baseFor(stack, machine), &machine.installations.constFirst());
        machine.installations.append({"rocm", "/opt/rocm-6.4.1", "6.4.1", {}, false});
        machine.installations.first().version = "6.4.4";
        QCOMPARE(baseFor(stack, machine), &machine.installations.constLast());
        machine.installations = {{"rocm", "/usr", "7.1", {}, false}};
        QVERIFY(!baseFor(stack, machine));
    }
};

QTEST_GUILESS_MAIN(DistributionBaseTest)
#include "tst_distributionbase.moc"
