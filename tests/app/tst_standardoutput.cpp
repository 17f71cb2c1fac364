#include "tests/support/fakemachine.h"
#include "tests/support/sandbox.h"

class StandardOutputTest : public QObject
{
    Q_OBJECT

private slots:
    void aFailedWriteIsAFailure_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("reason");
        QTest::newRow("text") << "--version >/dev/full" << "No space left";
        QTest::newRow("JSON") << "detect --json --sysroot \"$1\" >/dev/full" << "No space left";
        QTest::newRow("closed") << "detect --sysroot \"$1\" >&-" << "Bad file descriptor";
        QTest::newRow("without an end")
            << "monitor --csv --sysroot \"$1\" >/dev/full" << "No space left";
    }

    void aFailedWriteIsAFailure()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, reason);
        const Sandbox box;
        FakeMachine machine(box.path("machine"));
        machine.addGpu({.target = "gfx1100"});
        const Outcome outcome = Sandbox::run({"sh", "-c", "exec timeout 20 \"$0\" " + command,
                                              Sandbox::program("rocm-assistant"), machine.root()});
        EXPECT_STATUS(outcome, 1);
        EXPECT_CONTAINS(outcome.errors, "standard output: " + reason);
    }
};

QTEST_GUILESS_MAIN(StandardOutputTest)
#include "tst_standardoutput.moc"
