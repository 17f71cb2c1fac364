#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/inspect/inspect.h"
#include "tests/support/sandbox.h"

#include <QBuffer>

#include <random>

namespace {

constexpr char Rocrand[] = "/usr/lib/x86_64-linux-gnu/librocrand.so.1";

QByteArray packString(const QByteArray &text)
{
    return "\xd9" + QByteArray(1, char(text.size())) + text;
}

// A MessagePack map, from keys and packed values in turn.
QByteArray packMap(const QByteArrayList &items)
{
    QByteArray packed(1, char(0x80 + items.size() / 2));
    for (qsizetype i = 0; i < items.size(); i += 2)
        packed += packString(items[i]) + items[i + 1];
    return packed;
}

QByteArray kernelPack(const QByteArray &library, const QByteArray &target)
{
    const QByteArray entry = packMap({target, packMap({"ordinal", "\x07"})});
    return QByteArray("KPAK\1\0\0\0\x10\0\0\0\0\0\0\0", 16)
           + packMap({"format_version", "\x01", "toc", packMap({library, entry})});
}

} // namespace

// The inputs come from a real compiler and from Debian's packages, except for the kernel packs.
class InspectTest : public QObject
{
    Q_OBJECT

    Sandbox m_box;

    QString compileHip(const QString &name, const QStringList &options) const
    {
        const QString source = m_box.write("kernel.hip", "__attribute__((device)) int value = 1;");
        const Outcome outcome =
            Sandbox::run(QStringList{"clang-19", "-x", "hip", "-nogpulib", "-nogpuinc", "-fPIC",
                                     "-c", source, "-o", m_box.path(name)}
                         + options);
        if (outcome.status != 0)
            qWarning().noquote() << outcome.errors;
        return m_box.path(name);
    }

    static QString targetsOf(const QString &path)
    {
        return describe(inspectFile(path).value()).english();
    }

private slots:
    void initTestCase()
    {
        REQUIRE_OR_SKIP(Sandbox::run({"which", "clang-offload-bundler-19"}).status == 0,
                        "clang-tools-19 is not installed");
        compileHip("plain.o", {"--offload-arch=gfx90a:xnack-", "--offload-arch=gfx1012"});
        compileHip("packed.o", {"--offload-arch=gfx1100", "--offload-compress"});
    }

    void everyBundleOfALibraryIsRead()
    {
        QCOMPARE(targetsOf(m_box.path("plain.o")), "gfx90a gfx1012");
        QCOMPARE(targetsOf(m_box.path("packed.o")), "gfx1100");
        QVERIFY(readFile(m_box.path("packed.o"), 1 << 20)->contains("CCOB"));
        const Outcome linked =
            Sandbox::run({"clang-19", "-shared", "-Wl,-z,muldefs", m_box.path("packed.o"),
                          m_box.path("plain.o"), "-o", m_box.path("both.so")});
        EXPECT_STATUS(linked, 0);
        QCOMPARE(targetsOf(m_box.path("both.so")), "gfx90a gfx1012 gfx1100");
    }

    void eachBuiltInKernelNamesItsTarget()
    {
        const QFileInfoList kernels = QDir(":/kernels").entryInfoList();
        QVERIFY(kernels.size() > 20);
        for (const QFileInfo &kernel : kernels)
            QCOMPARE(targetsOf(kernel.filePath()), kernel.baseName());
    }

    void coverageMindsFeaturesAndGenericTargets()
    {
        using enum GpuCode::Coverage;
        const GpuCode plain = inspectFile(m_box.path("plain.o")).value();
        QCOMPARE(plain.coverageOf("gfx90a:sramecc+:xnack-"), Present);
        QCOMPARE(plain.coverageOf("gfx90a:sramecc+:xnack+"), Missing);
        QCOMPARE(plain.coverageOf("gfx1010"), Missing);
        const GpuCode generic =
            inspectFile(compileHip("generic.o",
                                   {"--offload-arch=gfx10-3-generic", "-mcode-object-version=6"}))
                .value();
        QCOMPARE(generic.coverageOf("gfx1035"), Present);
        QCOMPARE(generic.coverageOf("gfx1100"), Missing);
        QCOMPARE(inspectFile("/bin/sh")->coverageOf("gfx1100"), NotNeeded);
    }

    void whatCannotBeReadIsUnknownNotMissing()
    {
        QByteArray future = readFile(m_box.path("packed.o"), 1 << 20).value();
        future[future.indexOf("CCOB") + 4] = 99;
        const QByteArray cut = readFile(m_box.path("plain.o"), 1 << 20)->chopped(2000);
        for (const QByteArray &contents : {future, cut, QByteArray("text"), QByteArray()}) {
            QCOMPARE(inspectFile(m_box.write("odd", contents))->coverageOf("gfx803"),
                     GpuCode::Coverage::Unknown);
        }
    }

    void aLibraryIsFollowedIntoItsKernelPacks()
    {
        const QString reference =
            m_box.write("reference", packMap({"kpack_search_paths",
                                              "\x91" + packString("../.kpack/blas_@GFXARCH@.kpack"),
                                              "kernel_name", packString("lib/libdemo.so")}));
        const QString library = m_box.write("sdk/lib/libdemo.so", {});
        const Outcome made = Sandbox::run(
            {"objcopy", "--add-section", ".rocm_kpack_ref=" + reference, "/bin/true", library});
        EXPECT_STATUS(made, 0);
        QCOMPARE(targetsOf(library), "its kernel packs are not installed");
        m_box.write("sdk/.kpack/blas_gfx1201.kpack", kernelPack("lib/libdemo.so#0", "gfx1201"));
        const QString other =
            m_box.write("sdk/.kpack/blas_gfx942.kpack", kernelPack("lib/other.so", "gfx942"));
        QCOMPARE(targetsOf(library), "gfx1201");
        QCOMPARE(targetsOf(other), "gfx942");
    }

    void aTensileFolderCountsOnlyTargetsWithAnIndex()
    {
        for (const char *name :
             {"TensileLibrary_lazy_gfx90a.dat", "Kernels.so-000-gfx90a-xnack-.hsaco",
              "TensileLibrary_lazy_gfx1030.dat", "TensileLibrary_Type_SS_gfx1030.co",
              "Kernels.so-000-gfx1031.hsaco"}) {
            m_box.write("rocblas/library/" + QString::fromLatin1(name), "x");
        }
        const QList<InspectedFile> found = inspectPath(m_box.path("rocblas")).value();
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first().code.targets(), (QStringList{"gfx90a", "gfx1030"}));
    }

    void theCommandAgreesWithRocObjLs()
    {
        REQUIRE_OR_SKIP(QFile::exists(Rocrand), "librocrand1 is not installed");
        const Outcome listing = Sandbox::run({"roc-obj-ls", Rocrand});
        EXPECT_STATUS(listing, 0);
        QSet<QString> theirs;
        for (const auto &match : QRegularExpression("--(gfx\\w+)").globalMatch(listing.output))
            theirs.insert(match.captured(1));
        const Outcome outcome = Sandbox::assistant({"inspect", "--json", Rocrand});
        const QStringList ours = toStringList(outcome.json()["files"][0]["targets"]);
        QVERIFY(theirs.size() > 3);
        QCOMPARE(QSet<QString>(ours.begin(), ours.end()), theirs);
    }

    void badArgumentsAreNamed()
    {
        for (const QString &path : {m_box.path("absent"), QString("/dev/null")}) {
            const Outcome outcome = Sandbox::assistant({"inspect", path});
            EXPECT_STATUS(outcome, 2);
            EXPECT_CONTAINS(outcome.errors, path);
        }
    }

    // tests/fuzz/run.sh does this with coverage guidance and sanitizers.
    void damageYieldsOnlyWellFormedTargets()
    {
        const QByteArrayList seeds{readFile(m_box.path("plain.o"), 1 << 20).value(),
                                   readFile(m_box.path("packed.o"), 1 << 20).value(),
                                   kernelPack("lib/libdemo.so", "gfx1201")};
        std::mt19937 random(6);
        int unknown = 0;
        for (int round = 0; round < 6000; ++round) {
            QByteArray data = seeds[round % seeds.size()];
            // Most of a file is padding and code; the headers are where the damage should be.
            const qsizetype bundle = std::max(data.indexOf("CCOB"), data.indexOf("__CLANG_OFF"));
            const qsizetype start = round % 2 ? std::max<qsizetype>(bundle, 0) : 0;
            for (int i = 0; i < 3; ++i)
                data[(start + qsizetype(random() % 200)) % data.size()] = char(random());
            QBuffer buffer(&data);
            QVERIFY(buffer.open(QIODevice::ReadOnly));
            const GpuCode code = inspectData(buffer, m_box.path("nowhere"));
            QCOMPARE(code.targets().filter(QRegularExpression("^gfx[0-9a-f]+$")), code.targets());
            unknown += !code.isComplete;
        }
        QVERIFY(unknown > 1000);
    }
};

QTEST_GUILESS_MAIN(InspectTest)
#include "tst_inspect.moc"
