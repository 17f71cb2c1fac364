#include "tests/support/simulator.h"

// The simulator's interpreter of GPU code, against the CPU. The programs are in tests/kernels.
class InterpreterTest : public QObject
{
    Q_OBJECT

    Sandbox m_box;

    void compile(const QString &name, const QStringList &targets)
    {
        QStringList command{"hipcc",
                            "-std=c++17",
                            "-O2",
                            "-ffp-contract=off",
                            "-fno-gpu-flush-denormals-to-zero",
                            SOURCE_DIR "/tests/kernels/" + name + ".hip",
                            "-o",
                            m_box.path(name)};
        for (const QString &target : targets)
            command.append("--offload-arch=" + target);
        const Outcome outcome = Sandbox::run(command);
        EXPECT_STATUS(outcome, 0);
    }

private slots:
    void initTestCase()
    {
        REQUIRE_SIMULATOR();
        REQUIRE_OR_SKIP(Sandbox::run({"which", "hipcc"}).status == 0, "hipcc is not installed");
        compile("accidents", {"gfx900"});
    }

    void programsAgreeWithTheCpu_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QStringList>("targets");
        const QStringList both{"gfx900", "gfx803"};
        QTest::newRow("arithmetic") << "arithmetic" << both;
        QTest::newRow("cooperation") << "cooperation" << both;
        QTest::newRow("assembly") << "assembly" << QStringList{"gfx900"};
    }
    void programsAgreeWithTheCpu()
    {
        QFETCH(const QString, program);
        QFETCH(const QStringList, targets);
        compile(program, targets);
        for (const QString &target : targets) {
            const Outcome outcome = simulated(target, {m_box.path(program)});
            EXPECT_STATUS(outcome, 0);
            EXPECT_CONTAINS(outcome.output, " cases, 0 failed");
        }
        // They would notice.
        QCOMPARE(simulated("gfx900", {m_box.path(program)}, {{"SIMGPU_MODE", "wrong"}}).status, 1);
    }

    void accidentsEndAsOnAGpu_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<bool>("survives");
        QTest::addColumn<QString>("expected");
        const QString pageFault = "Memory access fault by GPU";
        QTest::newRow("host memory") << "host-memory" << false << pageFault;
        QTest::newRow("freed memory") << "freed-memory" << false << pageFault;
        QTest::newRow("beyond private memory") << "scratch" << false << pageFault;
        QTest::newRow("unknown instruction")
            << "unknown" << false << "cannot simulate the instruction \"v_cubeid_f32";
        QTest::newRow("trap") << "trap" << false << "HSA_STATUS_ERROR_EXCEPTION";
        QTest::newRow("too much memory")
            << "too-much" << false << "the first fits\nhipErrorOutOfMemory";
        QTest::newRow("exit while a kernel runs") << "exit" << true << "leaving";
        QTest::newRow("printf") << "print" << true << "the GPU says 42";
    }
    void accidentsEndAsOnAGpu()
    {
        QFETCH(const QString, action);
        QFETCH(const bool, survives);
        QFETCH(const QString, expected);
        const Outcome outcome =
            simulated("gfx900", {m_box.path("accidents"), action}, {{"AMD_LOG_LEVEL", "1"}});
        QVERIFY2((outcome.status == 0) == survives, outcome.describe().constData());
        EXPECT_CONTAINS(outcome.output + outcome.errors, expected);
    }

    void coverageNamesWhatIsUnknown()
    {
        const auto coverageOf = [&](const QByteArray &assembly) {
            const QString object = m_box.path("kernel.o");
            Sandbox::run({"clang-19", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx900", "-c",
                          m_box.write("kernel.s", assembly), "-o", object});
            return Sandbox::run({Sandbox::program("simgpu-coverage"), "gfx900", object});
        };
        QCOMPARE(coverageOf("v_add_f32 v0, v1, v2\ns_endpgm").status, 0);
        // A modifier that is not understood counts too.
        const Outcome outcome =
            coverageOf("v_cubeid_f32 v0, v1, v2, v3\nds_add_u32 v0, v1 gds\ns_endpgm");
        EXPECT_STATUS(outcome, 1);
        EXPECT_CONTAINS(outcome.output, "ds_add_u32 v0, v1 gds");
        EXPECT_CONTAINS(outcome.output, "3 instructions, 2 unknown kinds");
    }
};

QTEST_GUILESS_MAIN(InterpreterTest)
#include "tst_interpreter.moc"
