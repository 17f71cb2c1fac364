#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/catalogue/cataloguestore.h"
#include "core/diagnose/diagnose.h"
#include "core/diagnose/rulebook.h"
#include "core/machine/detect.h"
#include "tests/support/fakemachine.h"
#include "tests/support/logforms.h"
#include "tests/support/sandbox.h"

#include <QJsonDocument>

namespace {

const QString Logs = SOURCE_DIR "/tests/logs/";

QByteArray sample(const QString &name)
{
    return readFile(Logs + name, 1 << 20).value();
}

QString causeOf(const Findings &findings)
{
    return findings.isEmpty() ? QString("none") : findings.first().id;
}

Findings diagnose(const QString &log, const LogContext &context = {})
{
    return diagnoseText(log, builtInCatalogue(), context);
}

QStringList withoutEvidence(const Findings &findings)
{
    return mapped(findings, [](const Finding &finding) {
        return QStringList{finding.id, toId(finding.severity), finding.title.english(),
                           finding.remedy.english(), finding.command}
            .join(u'|');
    });
}

} // namespace

class DiagnosisTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;

    Findings diagnoseBytes(const QByteArray &log) const
    {
        QFile file(m_box->path("log"));
        if (!file.open(QIODevice::WriteOnly) || file.write(log) != log.size())
            qFatal("Cannot write the log");
        file.close();
        return diagnoseFile(file.fileName(), builtInCatalogue()).value();
    }

    static LogContext on(const FakeMachine &machine)
    {
        return {detectMachine(machine.sysroot(), builtInCatalogue())};
    }

private slots:
    void init() { m_box.emplace(); }

    void aDriverOptionIsOfferedOnlyForThisMachinesLog()
    {
        FakeMachine machine(m_box->path("machine"));
        machine.addGpu({.target = "gfx1201"});
        const QString log = "HW Exception by GPU node-1 (Agent handle: 0x1) reason :GPU Hang\n";
        const Finding hang = diagnose(log, on(machine)).first();
        QVERIFY2(hang.fix, qPrintable(hang.remedy.english()));
        QCOMPARE(hang.fix->change,
                 (SystemChange{Operation::SetDriverOption, {"apt", "cwsr_enable=0"}}));
        QCOMPARE(hang.command, "rocm-assistant system fix --driver-option cwsr_enable=0");
        QVERIFY(!diagnose(log).first().fix);

        machine.put("sys/module/amdgpu/parameters/cwsr_enable", "0\n");
        QVERIFY(!diagnose(log, on(machine)).first().fix);
    }

    void reportedFailuresGetTheirCauseInEveryForm_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QStringList>("says");
        for (const QString &folder :
             QStringList{"", "further/", "field/", "reports/", "produced/"}) {
            const QList<StringMap> rows = readTable(Logs + folder + "expected.tsv");
            QCOMPARE(rows.size(), QDir(Logs + folder).entryList({"*.log"}).size());
            for (const StringMap &row : rows) {
                QVERIFY(!row["source"].isEmpty());
                QTest::newRow(qPrintable(row["file"]))
                    << folder + row["file"] << row["cause"]
                    << row["says"].split(u'|', Qt::SkipEmptyParts);
            }
        }
    }

    void reportedFailuresGetTheirCauseInEveryForm()
    {
        QFETCH(QString, file);
        QFETCH(QString, cause);
        QFETCH(QStringList, says);
        const QByteArray log = sample(file);
        const Findings clean = diagnoseBytes(log);
        QCOMPARE(causeOf(clean), cause);
        // The remedy names what helped, and with "!" not what would mislead.
        const QString shown = withoutEvidence(clean).value(0);
        for (const QString &words : says) {
            const bool isWanted = !words.startsWith(u'!');
            QVERIFY2(shown.contains(words.sliced(isWanted ? 0 : 1)) == isWanted,
                     qPrintable(words + ": " + shown));
        }
        const QStringList onlyWarn{"hipblaslt-has-no-solution.log", "hipblaslt-lacks-gfx1201.log",
                                   "comfyui-vae-oom-rdna4.log", "engine-runs-on-cpu.log",
                                   "stall-while-mapping.log"};
        const bool finishes = cause == "none" || file.startsWith("comgr-lines")
                              || onlyWarn.contains(QFileInfo(file).fileName());
        QCOMPARE(findBy(clean, &Finding::severity, Severity::Error) == nullptr, finishes);
        for (const Finding &finding : clean) {
            QVERIFY(!finding.evidence.isEmpty());
            QVERIFY(!withoutEvidence({finding}).first().contains(u'{'));
        }

        const QMap<QString, QByteArray> saved = savedForms(log);
        for (const auto &[form, bytes] : saved.asKeyValueRange())
            QVERIFY2(toJsonArray(diagnoseBytes(bytes)) == toJsonArray(clean), qPrintable(form));
        const QMap<QString, QByteArray> wrapped = wrappedForms(log);
        for (const auto &[form, bytes] : wrapped.asKeyValueRange())
            QVERIFY2(withoutEvidence(diagnoseBytes(bytes)) == withoutEvidence(clean),
                     qPrintable(form));
    }

    void ourOwnLongLogsAreReadRightly_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("cause");
        for (const StringMap &row : readTable(Logs + "long/expected.tsv"))
            QTest::newRow(qPrintable(row["file"])) << Logs + "long/" + row["file"] << row["cause"];
    }

    void ourOwnLongLogsAreReadRightly()
    {
        QFETCH(QString, file);
        QFETCH(QString, cause);
        QByteArray log;
        QVERIFY(readLogFile(file, [&](QByteArrayView bytes) { log += bytes; }));
        const Findings findings = diagnoseBytes(log);
        QVERIFY2(causeOf(findings) == cause, QJsonDocument(toJsonArray(findings)).toJson());
        if (cause != "none")
            return;
        // Nothing in a good build hides or changes the error that ends it.
        const Findings failed = diagnoseBytes(log + "\na.c:3:1: error: the real one\n");
        QCOMPARE(english(failed.value(0).evidence).value(0), "a.c:3:1: error: the real one");
    }

    void aFailedProbeDoesNotHideTheError()
    {
        const Findings findings = diagnoseBytes(sample("produced/autoconf-probes-then-error.log"));
        EXPECT_CONTAINS(english(findings.value(0).evidence).value(0), "m.cpp:1:9: error");
    }

    void aValueIsWholeWhereverTheLineIsCut()
    {
        const QString message = "ImportError: libhipblaslt.so.1: cannot open shared object file";
        for (qsizetype kept = 1; kept < message.size(); ++kept) {
            const QString log = QString(79 - kept, u'x') + u' ' + message.first(kept) + u'\n'
                                + message.sliced(kept);
            QCOMPARE(diagnose(log).value(0).title.english(),
                     "ROCm's library libhipblaslt.so.1 cannot be found.");
        }
    }

    void realFailuresAreRecognised_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *name, const QString &cause, const QString &script) {
            QTest::newRow(name) << script << cause;
        };
        const auto cmake = [](const QString &lines, const QString &version = "3.20") {
            return "printf 'cmake_minimum_required(VERSION " + version + ")\\nproject(p NONE)\\n"
                   + lines + "' > CMakeLists.txt; cmake -B b";
        };
        const QString repository =
            "git init -q r; git -C r -c user.name=n -c user.email=e commit -qm m --allow-empty; ";
        add("killed compiler", "build-out-of-memory",
            "printf '#!/bin/sh\\nkill -9 $$' > cc1plus; chmod +x cc1plus; printf 'all:\\n\\tg++ "
            "-B. -c a.cpp' | make -f -");
        add("killed linker", "build-out-of-memory",
            "printf '#!/bin/sh\\nkill -9 $$' > ld; chmod +x ld; g++ -B. a.cpp");
        add("limited compiler", "build-out-of-memory",
            "echo '#include <regex>' > a.cpp; ulimit -v 90000; g++ -c a.cpp");
        add("full disk, compiler", "disk-full", "g++ -S a.cpp -o /dev/full");
        add("full disk, Python", "disk-full",
            "python3 -c 'open(\"/dev/full\", \"wb\", 0).write(b\"x\")'");
        add("missing header", "missing-build-dependency",
            "echo '#include <absent/x.h>' > a.cpp; g++ -c a.cpp");
        add("missing library", "missing-build-dependency", "g++ a.cpp -labsent");
        add("missing program", "missing-build-dependency",
            "printf 'all:\\n\\tabsent x; false' | make -f -");
        add("missing package", "missing-build-dependency", cmake("find_package(absent REQUIRED)"));
        add("optional package", "none", cmake("find_package(absent)"));
        add("optional package, other error", "unknown",
            cmake("find_package(absent)\\nadd_library()"));
        add("no C++ headers", "missing-cxx-headers",
            "echo '#include <cmath>' > a.cpp; g++ -nostdinc++ -c a.cpp");
        add("old CMake", "cmake-version", cmake({}, "99.0"));
        add("forgotten include", "compiler-too-new", "echo 'uint64_t x;' > a.cpp; g++ -c a.cpp");
        add("plain mistake", "unknown", "echo 'int x = y;' > a.cpp; g++ -c a.cpp");
        add("only a warning", "none", "echo 'int f() { int error; }' > a.cpp; g++ -Wall -c a.cpp");
        add("missing shared library", "missing-shared-library",
            "g++ -shared a.cpp -o libgone.so; g++ a.cpp -L. -Wl,--no-as-needed -lgone; rm "
            "libgone.so; ./a.out");
        add("illegal instruction", "cpu-instruction-missing",
            "ulimit -c 0; sh -c 'kill -ILL $$'; true");
        add("missing branch", "git-ref-missing", repository + "git clone -b absent r c");
        add("missing tag", "git-ref-missing", repository + "git -C r fetch . tag absent");
        add("missing repository", "repository-not-found", "git clone ./absent c");
        add("closed port", "network-failure", "git clone http://127.0.0.1:1/r");
        add("pip without its index", "network-failure",
            "python3 -m pip download --retries 1 torch");
        add("wheel for another Python", "python-version-unsupported",
            "touch t-1-cp27-cp27m-linux_x86_64.whl; python3 -m pip download --no-index ./t-1*.whl");
        add("Python without PyTorch", "torch-not-installed", "python3 -S -c 'import torch'");
        add("stale patch", "patch-does-not-apply",
            "printf -- '--- a.cpp\\n+++ a.cpp\\n@@ -1 +1 @@\\n-x\\n+y\\n' | patch");
    }

    void realFailuresAreRecognised()
    {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        m_box->write("a.cpp", "int main() {}\n");
        const QString log =
            Sandbox::run({"bash", "-c", "cd \"$0\"; exec 2>&1; " + script, m_box->path()},
                         {{"LC_ALL", "C.UTF-8"}})
                .output;
        QVERIFY(!log.isEmpty());
        QVERIFY2(causeOf(diagnose(log)) == cause, qPrintable(causeOf(diagnose(log)) + u'\n' + log));
    }

    void aBuildThatIsKeptFromPyTorchIsToldApart()
    {
        m_box->write(
            "extension/pyproject.toml",
            "build-system = {requires = [], build-backend = 'hooks', backend-path = ['.']}");
        m_box->write("extension/hooks.py",
                     "def get_requires_for_build_wheel(settings): import torch");
        const Outcome pip =
            Sandbox::run({"python3", "-m", "pip", "wheel", "--no-index", m_box->path("extension")});
        const Finding finding = diagnose(pip.output + pip.errors).value(0);
        QCOMPARE(finding.id, "torch-not-installed");
        EXPECT_CONTAINS(finding.remedy.english(), "--no-build-isolation");
        QCOMPARE(finding.command, "");
    }

    void anUnknownFailureShowsItsFirstError()
    {
        const Findings findings =
            diagnose("-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)\n"
                     "FAILED: a.o\na.c:3:1: error: first\na.c:9:1: error: second\n"
                     "ninja: build stopped: subcommand failed.\n");
        QCOMPARE(idsOf(findings), QStringList{"unknown"});
        QCOMPARE(english(findings.first().evidence), QStringList{"a.c:3:1: error: first"});
    }

    void aBuildersLabelsDoNotSplitAMessage()
    {
        const QString log = u'\n' + decodeText(sample("rocsparse-configure.log"));
        QCOMPARE(withoutEvidence(diagnose(QString(log).replace("\n", "\n[rocSPARSE configure] "))),
                 withoutEvidence(diagnose(log)));
    }

    void contextChangesTheCause()
    {
        const QString fault = "Memory access fault by GPU node-1 on address (nil).\n";
        const QString override = "HSA_OVERRIDE_GFX_VERSION=10.3.0\n";
        QCOMPARE(causeOf(diagnose(fault)), "gpu-memory-fault");
        QCOMPARE(causeOf(diagnose(override + fault)), "wrong-override");
        QCOMPARE(causeOf(diagnose(override + "Device: AMD Radeon RX 6700 XT\n" + fault)),
                 "gpu-memory-fault");

        const QString two = "Device 0: AMD Radeon Graphics, gfx1036 (0x1036)\n"
                            "Device 1: AMD Radeon RX 9070, gfx1201 (0x1201)\n"
                            "ROCm error: invalid device function\n";
        QCOMPARE(diagnose(two).first().command, "export HIP_VISIBLE_DEVICES=1");
        QCOMPARE(causeOf(diagnose(two + "current device: 1, in function f\n")),
                 "no-kernel-for-gpu");

        const QString comgr = decodeText(sample("comgr-lines-rx5700xt.log"));
        QCOMPARE(diagnose(comgr + "Segmentation fault\n").first().severity, Severity::Error);
    }

    void theMachineFillsInTheRemedy()
    {
        FakeMachine machine(m_box->path("machine"));
        machine.addGpu({.target = "gfx1031"});
        machine.put("usr/lib/gcc/x86_64-linux-gnu/14/crtbegin.o", {});
        const QString numa = "a.c:1:10: fatal error: numa.h: No such file or directory\n";
        const Finding header = diagnose(numa, on(machine)).first();
        QCOMPARE(header.command, "sudo apt install libnuma-dev");
        const QString atomic =
            "OSError: libatomic.so.1: cannot open shared object file: No such file or directory\n";
        QCOMPARE(diagnose(atomic, on(machine)).first().command, "sudo apt install libatomic1");
        QCOMPARE(header.fix->change,
                 (SystemChange{Operation::InstallPackages, {"apt", "libnuma-dev"}}));
        QCOMPARE(diagnose(decodeText(sample("hipcc-first-compile-jammy.log")), on(machine))
                     .first()
                     .command,
                 "sudo apt install libstdc++-14-dev");

        const QString invalid = "RuntimeError: HIP error: invalid device function\n";
        QCOMPARE(diagnose(invalid, on(machine)).first().fix->value, "10.3.0");
        LogContext building = on(machine);
        building.jobs = 12;
        QCOMPARE(
            diagnose(decodeText(sample("llvm-link-libclang-cpp.log")), building).first().fix->jobs,
            6);
        building.jobs = 1;
        QVERIFY(!diagnose(decodeText(sample("llvm-link-libclang-cpp.log")), building).first().fix);

        machine.setDistribution("fedora", "42");
        QCOMPARE(diagnose(numa, on(machine)).first().command, "sudo dnf install numactl-devel");
        machine.addGpu({.target = "gfx1036"});
        const Finding igpu = diagnose(invalid, on(machine)).first();
        QCOMPARE(igpu.id, "igpu-selected");
        QCOMPARE(igpu.fix, (Fix{.kind = Fix::Kind::SetVariable,
                                .variable = "ROCR_VISIBLE_DEVICES",
                                .value = "0"}));

        // Somebody else's GPU is not explained by this machine's.
        LogContext assumed = on(machine);
        assumed.machineIsAssumed = true;
        QCOMPARE(diagnose(decodeText(sample("torch-rocm62-rx5700xt.log")), assumed).first().command,
                 "rocm-assistant recommend --targets gfx1010");

        machine.setEnvironment({"HSA_OVERRIDE_GFX_VERSION=11.0.0"});
        QCOMPARE(diagnose("Memory access fault by GPU node-1\n", on(machine)).first().fix->kind,
                 Fix::Kind::DropVariable);
    }

    void aFailedStepIsNeverLeftWithoutAFinding()
    {
        const auto explain = [&](const Error &error, const QString &log = {}) {
            return diagnoseFailure(error, log, builtInCatalogue()).first();
        };
        const Error silent{"command-failed", QString("It ended."), {"last words"}};
        QCOMPARE(explain(silent, m_box->path("absent")).id, "unknown");
        QVERIFY(english(explain(silent).evidence).contains("last words"));
        QCOMPARE(explain(silent, Logs + "rocblas-41-patch-on-40.log").fix->kind,
                 Fix::Kind::ResetPackage);
        QCOMPARE(explain({"network-failure", QString("No mirror answered.")}).fix->kind,
                 Fix::Kind::Retry);
    }

    void aPrefixTellsTheProgram()
    {
        const auto remedyFor = [&](const QString &log) {
            return diagnose(log).first().remedy.english();
        };
        const QString error = "ROCm error: invalid device function";
        QVERIFY(remedyFor("Jan  2 10:11:12 ollama app[71]: " + error) == remedyFor(error));
        QVERIFY(remedyFor("Jan  2 10:11:12 box ollama[71]: " + error) != remedyFor(error));
        EXPECT_CONTAINS(remedyFor("(EngineCore_DP0 pid=9) RuntimeError: odd"), "vLLM");
        EXPECT_CONTAINS(remedyFor("comfyui-rocm  | RuntimeError: odd"), "ComfyUI");
    }

    void aStepsOwnCodeComesBeforeAGuessFromTheProgram()
    {
        const QString line = "ollama[812]: Error: llama runner process has terminated";
        QCOMPARE(diagnose(line).first().id, "program-failed");
        const Error error{"network-failure", QString("No mirror answered."), {line}};
        QCOMPARE(idsOf(diagnoseFailure(error, {}, builtInCatalogue())),
                 QStringList{"network-failure"});
    }

    void aStepsOwnCodeGetsNoOtherProgramsRemedy()
    {
        static const QRegularExpression program("Ollama|vLLM|rocWMMA|WSL|Triton|librocdxg");
        for (const QString &code : QStringList{
                 "missing-build-dependency", "missing-shared-library", "no-kernel-for-gpu",
                 "wrong-torch-build", "python-version-unsupported", "package-conflict",
                 "unsupported-target", "disk-full", "patch-does-not-apply", "python-missing"}) {
            const Finding finding =
                diagnoseFailure({code, QString("It ended.")}, {}, builtInCatalogue()).first();
            QCOMPARE(finding.id, code);
            QVERIFY2(!(finding.title.english() + finding.remedy.english()).contains(program),
                     qPrintable(code));
        }
    }

    void aHidingVariableIsTheOneToDrop()
    {
        const Finding finding = diagnose("$ ROCR_VISIBLE_DEVICES=1 python train.py\n"
                                         "RuntimeError: No HIP GPUs are available\n")
                                    .value(0);
        QVERIFY(finding.fix);
        QCOMPARE(finding.fix->variable, "ROCR_VISIBLE_DEVICES");
    }

    void aMessageIsFoundWhereverTheBlocksEnd()
    {
        const QByteArray filler = QByteArray("[1/9] Building CXX object a.o\n").repeated(6700);
        const QByteArray message = sample("rocr-runtime-bare-container.log");
        for (qsizetype size = (128 << 10) - 2400; size < (128 << 10) + 200; size += 130) {
            const Findings findings = diagnoseBytes(filler.first(size) + '\n' + message + filler);
            QCOMPARE(findings.first().title.english(),
                     "The build needs xxd, which it cannot find.");
        }
    }

    void anEndlessLineIsSearchedAndClipped()
    {
        const QByteArray filler = QByteArray("error: '").repeated(500'000);
        const Findings findings = diagnoseBytes(filler + "No space left on device" + filler);
        QCOMPARE(causeOf(findings), "disk-full");
        QVERIFY(findings.first().evidence.first().english().size() < 1000);
    }

    void theCommandLineReadsFilesAndStandardInput()
    {
        const QString log = m_box->write(
            "a b.log.gz", gzipped("\x1b]0;title\a\x1b[2Jx\xc2\x9b: No space left on device\n")
                              + gzipped("more\n").chopped(9));
        const Outcome piped = Sandbox::run({"sh", "-c", "\"$0\" diagnose --json - < \"$1\"",
                                            Sandbox::program("rocm-assistant"), log});
        EXPECT_STATUS(piped, 0);
        QCOMPARE(findingIdsIn(piped.json()), QStringList{"disk-full"});
        const Outcome shown = Sandbox::assistant({"diagnose", log});
        EXPECT_CONTAINS(shown.output, "| x: No space left on device\n");

        EXPECT_CONTAINS(Sandbox::assistant({"diagnose", m_box->write("empty", {})}).output,
                        "no error");
        for (const QString &name : QStringList{"x.tar", "x.tgz"})
            QCOMPARE(Sandbox::run({"tar", "-caf", m_box->path(name), m_box->path("empty")}).status,
                     0);
        const StringMap refused{
            {m_box->path("absent"), "No such file"},
            {m_box->path("x.tar"), "is a tar archive"},
            {m_box->path("x.tgz"), "is a tar archive"},
            {m_box->path(), "is a folder"},
            {m_box->write("x.png", "\x89PNG\r\n"), "is not a text file"},
            {m_box->write("x.zip", "PK\3\4...."), "not a usable support bundle"},
            {m_box->write("x.gz", "\x1f\x8b no"), "damaged"}};
        for (const auto &[path, reason] : refused.asKeyValueRange()) {
            const Outcome outcome = Sandbox::assistant({"diagnose", path});
            EXPECT_STATUS(outcome, 2);
            EXPECT_CONTAINS(outcome.errors, reason);
        }
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "tst_diagnosis.moc"
