#include "core/apps/gguf.h"
#include "core/apps/llamacheck.h"
#include "core/apps/modelfit.h"
#include "core/apps/ollamacheck.h"
#include "core/apps/tinymodel.h"
#include "core/base/lists.h"
#include "core/catalogue/cataloguestore.h"
#include "core/planner/planner.h"
#include "tests/support/applications.h"
#include "tests/support/wheelindex.h"

// llama.cpp and ollama. tests/real/pytorch has the real programs.
class LlamaTest : public QObject
{
    Q_OBJECT

    std::optional<Sandbox> m_box;

    static Machine machineWith(const QString &target, GpuKind kind, qint64 vramGib,
                               qint64 gttGib = 0)
    {
        Machine machine;
        Gpu &gpu = machine.gpus.emplaceBack();
        gpu.pci = "0000:03:00.0";
        gpu.name = "Radeon";
        gpu.target = target;
        gpu.kind = kind;
        gpu.vramBytes = vramGib << 30;
        gpu.gttBytes = gttGib << 30;
        machine.memoryBytes = qint64(32) << 30;
        machine.glibc = "2.39";
        machine.isRecording = true;
        return machine;
    }

    void giveBackend(const QString &recipe, const QByteArray &device, const QByteArray &speed) const
    {
        m_box->write(recipe + "/device", device);
        m_box->write(recipe + "/speed", speed);
        for (const QString &name : QStringList{"/llama-server", "/llama-bench"})
            QFile::copy(SOURCE_DIR "/tests/standins/llama-server", m_box->path(recipe + name));
        giveSource(*m_box, recipe, m_box->path(recipe));
    }

private slots:
    void init() { m_box.emplace(); }

    void eachGpuGetsABackEndAndNoPyTorch_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("glibc");
        QTest::addColumn<QString>("stack");
        QTest::addColumn<QString>("planned");
        QTest::newRow("RX 7900") << "gfx1100" << "2.39" << ""
                                 << "amd-wheels-10.2: llama.cpp llama.cpp-rocm";
        QTest::newRow("an older system") << "gfx1100" << "2.35" << "" << "custom: llama.cpp";
        QTest::newRow("780M") << "gfx1103" << "2.39" << "" << "custom: llama.cpp";
        QTest::newRow("Vega") << "gfx900" << "2.39" << "" << "custom: llama.cpp";
        QTest::newRow("Polaris") << "gfx803" << "2.39" << "" << "custom: llama.cpp";
        QTest::newRow("Polaris, with ROCm")
            << "gfx803" << "2.39" << "source-6.4" << "source-6.4: llama.cpp llama.cpp-hip";
    }

    void eachGpuGetsABackEndAndNoPyTorch()
    {
        QFETCH(QString, target);
        QFETCH(QString, glibc);
        QFETCH(QString, stack);
        Machine machine = machineWith(target, GpuKind::Discrete, 8);
        machine.glibc = glibc;
        const Result<Proposal> proposal = propose(
            Goal::AddApplication{"llama.cpp", {.stack = stack}}, builtInCatalogue(), machine);
        QVERIFY2(proposal, qPrintable(proposal ? QString() : proposal.error().message.english()));
        const Plan &plan = proposal->plan;
        QTEST(QString(plan.setup.stack + ": "
                      + mapped(plan.packages, &PlannedPackage::name).filter("llama").join(u' ')),
              "planned");
        QCOMPARE(plan.setup.components, QStringList{"llama.cpp"});
    }

    void itNeverFallsBackToTheCpuInSilence()
    {
        giveBackend("llama.cpp", "Vulkan0: AMD Radeon RX 570 (RADV POLARIS10)", "30");
        const Outcome installed = apps({"install", "llama.cpp", "--yes", "--targets", "gfx803",
                                        "--recipes", m_box->path("recipes"), "--skip", "system"});
        EXPECT_STATUS(installed, 0);
        const Outcome passed = apps({"check", "llama.cpp"});
        EXPECT_STATUS(passed, 0);
        QCOMPARE(passed.json()["summary"].toString(),
                 "llama.cpp works on your AMD Radeon RX 570 (RADV POLARIS10).");
        QCOMPARE(findingIdsIn(apps({"check", "llama.cpp"}, {{"WRONG", "1"}}).json()),
                 QStringList{"wrong-results"});

        QCOMPARE(findingIdsIn(apps({"check", "llama.cpp"}, {{"LLAMA_ARG_DEVICE", "none"}}).json()),
                 QStringList{"application-on-cpu"});
        QCOMPARE(settingsThatChooseCpu({.arguments = {"-c", "0", "-ngl", "0"}}, {}),
                 QStringList{"-ngl 0"});
        QCOMPARE(settingsThatChooseCpu({.arguments = {"-ngl", "20"}}, {}), QStringList());

        const QString model = m_box->write("a model.gguf", tinyLanguageModel());
        const Outcome started = apps({"start", "llama.cpp", "--model", model});
        EXPECT_STATUS(started, 0);
        QVERIFY(toStringList(answerOf(listedApp("llama.cpp"), {}).array()).contains(model));
        QCOMPARE(apps({"measure", "llama.cpp", "--model", model})
                     .json()
                     .value("error")["code"]
                     .toString(),
                 "busy");
        QCOMPARE(apps({"stop", "llama.cpp"}).status, 0);

        QVERIFY(writeFile(listedApp("llama.cpp")["folder"].toString() + "/llama.cpp/device",
                          "Vulkan0: llvmpipe (LLVM 15.0.6, 256 bits)"));
        QCOMPARE(findingIdsIn(apps({"check", "llama.cpp"}).json()),
                 QStringList{"no-vulkan-device"});
        QCOMPARE(apps({"start", "llama.cpp"}).json().value("error")["code"].toString(),
                 "no-vulkan-device");
        QCOMPARE(apps({"start", "llama.cpp", "--backend", "cpu"}).status, 0);
        EXPECT_CONTAINS(toStringList(answerOf(listedApp("llama.cpp"), {}).array()).join(u' '),
                        "--device none");
        const Outcome removed = apps({"remove", "llama.cpp", "--yes"});
        EXPECT_STATUS(removed, 0);
        QCOMPARE(listedApp("llama.cpp")["state"].toString(), "not-installed");
    }

    void theFasterBackEndIsOffered()
    {
        const WheelIndex index(*m_box);
        giveBackend("llama.cpp", "Vulkan0: AMD Radeon RX 7900 XTX (RADV NAVI31)", "170");
        giveBackend("llama.cpp-rocm", "ROCm0: AMD Radeon RX 7900 XTX", "130");
        // The real archive needs a newer system than this one may be.
        QString recipe = *readTextFile(":/recipes/add-ons/llama.cpp.toml", 1 << 20);
        recipe = recipe.sliced(recipe.indexOf("[application]")).remove("glibc = \">=2.38\"");
        m_box->write("recipes/llama.cpp.toml",
                     QString(m_box->read("recipes/llama.cpp.toml") + recipe).toUtf8());
        const Outcome installed =
            apps({"install", "llama.cpp", "--yes", "--targets", "gfx1100", "--index", index.url({}),
                  "--recipes", m_box->path("recipes"), "--skip", "system"});
        EXPECT_STATUS(installed, 0);
        QCOMPARE(toStringList(listedApp("llama.cpp")["backends"]).join(u' '), "rocm vulkan");
        const Outcome hidden = apps({"start", "llama.cpp"}, {{"HIP_VISIBLE_DEVICES", "-1"}});
        EXPECT_CONTAINS(hidden.output, "HIP_VISIBLE_DEVICES=-1");
        QCOMPARE(hidden.json().value("error")["code"].toString(), "gpu-hidden");

        const QStringList measure{"measure", "llama.cpp", "--model",
                                  m_box->write("model.gguf", tinyLanguageModel())};
        QCOMPARE(apps(measure).json()["fastest"].toString(), "vulkan");
        QVERIFY(listedApp("llama.cpp").value("preferences")["backend"].isNull());
        QCOMPARE(apps(measure + QStringList{"--yes"}).status, 0);
        QCOMPARE(listedApp("llama.cpp").value("preferences")["backend"].toString(), "vulkan");
    }

    void onlyRoundingMayDiffer()
    {
        const auto answer = [](int token, double first, double second) {
            const QJsonArray top{QJsonObject{{"id", 1}, {"logprob", first}},
                                 QJsonObject{{"id", 2}, {"logprob", second}}};
            return QJsonArray{QJsonObject{{"id", token}, {"top_logprobs", top}}};
        };
        QCOMPARE(differencesBetween(answer(1, -0.1, -3.2), answer(1, -0.1, -3)), QStringList());
        QCOMPARE(differencesBetween(answer(2, -0.8, -0.7), answer(1, -0.7, -0.8)).size(), 1);
        QCOMPARE(differencesBetween(answer(1, -0.1, -5), answer(1, -0.1, -3)).size(), 1);
        QCOMPARE(differencesBetween(answer(1, qQNaN(), -3), answer(1, -0.1, -3)).size(), 1);
        QCOMPARE(differencesBetween({}, answer(1, -0.1, -3)).size(), 1);
    }

    void aModelFitsByAnApusSharedMemoryToo()
    {
        const QString first = m_box->write("big-00001-of-00002.gguf", tinyLanguageModel());
        const Machine card = machineWith("gfx1100", GpuKind::Discrete, 8, 16);
        EXPECT_CONTAINS(fitOf(first, card).error().message.english(),
                        "missing: " + m_box->path("big-00002"));
        const QString second = m_box->write("big-00002-of-00002.gguf", {});
        const auto verdictWith = [&](qint64 gib, const Machine &machine) {
            QFile::resize(second, gib << 30);
            return toId(fitOf(second, machine)->verdict);
        };
        QCOMPARE(verdictWith(6, card), "fits");
        QCOMPARE(verdictWith(12, card), "partly");
        QCOMPARE(verdictWith(12, machineWith("gfx1103", GpuKind::Apu, 1, 16)), "fits");
        QCOMPARE(verdictWith(40, machineWith("gfx1103", GpuKind::Apu, 1, 96)), "too-large");
        QCOMPARE(verdictWith(0, {}), "unknown");
        // Two layers, 256 keys and 256 values, two bytes each.
        QCOMPARE(fitOf(first, card)->neededBytes,
                 (1 << 30) + QFileInfo(first).size() + 4096 * 2 * 512 * 2);
    }

    void aDamagedModelIsRefused()
    {
        const QByteArray model = tinyLanguageModel();
        EXPECT_CONTAINS(
            readGgufMetadata(m_box->write("page.gguf", "<html>")).error().message.english(),
            "not a GGUF file");
        for (const int size : {12, 40, 900})
            EXPECT_CONTAINS(readGgufMetadata(m_box->write("cut.gguf", model.left(size)))
                                .error()
                                .message.english(),
                            "unfinished");
        QVERIFY(
            !readGgufMetadata(m_box->write("huge.gguf", model.left(24) + QByteArray(64, '\xff'))));
        QVERIFY(!readGgufMetadata(m_box->path()));
    }

    void ollamaOnTheCpuGetsTheFixForItsService()
    {
        const auto why = [](const QString &version, const QString &target, GpuKind kind,
                            const QStringList &log, bool isService = true) {
            const Finding finding =
                whyOllamaIsOnCpu({{}, {}, version, isService}, log, builtInCatalogue(),
                                 machineWith(target, kind, 1));
            return QString(finding.id + u' ' + finding.command);
        };
        const QString skipped = why("0.40.17", "gfx1150", GpuKind::Apu,
                                    {R"(level=INFO msg="dropping integrated GPU")"});
        EXPECT_CONTAINS(skipped,
                        "ollama-skips-igpu sudo mkdir -p /etc/systemd/system/ollama.service.d");
        EXPECT_CONTAINS(skipped, "Environment=OLLAMA_IGPU_ENABLE=1");
        EXPECT_CONTAINS(skipped, "/zz-ollama_igpu_enable.conf");
        QCOMPARE(why("0.40.17", "gfx1150", GpuKind::Apu, {}, false),
                 "ollama-skips-igpu OLLAMA_IGPU_ENABLE=1 ollama serve");
        QCOMPARE(why("0.17.7", "gfx803", GpuKind::Discrete, {}, false),
                 "no-kernel-for-gpu OLLAMA_VULKAN=1 ollama serve");
        EXPECT_CONTAINS(why("0.17.7", "gfx1100", GpuKind::Discrete, {}),
                        "application-on-cpu journalctl");

        QCOMPARE(apps({"check", "ollama"}).json().value("error")["code"].toString(),
                 "not-installed");
        QVERIFY(QFile::link("/bin/true", m_box->path("ollama")));
        QCOMPARE(findingIdsIn(apps({"check", "ollama"}, {{"PATH", m_box->path()}}).json()),
                 QStringList{"ollama-not-running"});
    }
};

QTEST_GUILESS_MAIN(LlamaTest)
#include "tst_llama.moc"
