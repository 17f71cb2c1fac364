#include "ollamacheck.h"

#include "core/base/fields.h"
#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/findings/variablefindings.h"
#include "core/recipes/targetset.h"
#include "localhttp.h"
#include "tinymodel.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

namespace {

Fields ollamaFacts()
{
    return Fields(loadToml(":/checks/ollama.toml").value());
}

QString serviceCommandFor(const QString &setting)
{
    const QString folder = "/etc/systemd/system/ollama.service.d";
    // Of several drop-ins the last by name wins, and "systemctl edit" writes override.conf.
    const QString file = folder + "/zz-" + setting.section(u'=', 0, 0).toLower() + ".conf";
    return QString(
               R"(sudo mkdir -p %1 && printf '[Service]\nEnvironment=%2\n' | sudo tee -a %3 && )"
               "sudo systemctl daemon-reload && sudo systemctl restart ollama")
        .arg(folder, setting, file);
}

QString groupThatServiceLacks(const Ollama &ollama)
{
    const QFileInfo device("/dev/kfd");
    if (!ollama.isService || ollama.serviceUser.isEmpty() || !device.exists()
        || device.permission(QFile::WriteOther))
        return {};
    const ProgramResult groups = queryTool({"id", "-Gn", ollama.serviceUser});
    return groups.hasSucceeded() && !groups.text().simplified().split(u' ').contains(device.group())
               ? device.group()
               : QString();
}

// Only where its other libraries are seen can the lack of one be told.
bool lacksRocmLibraries(const Ollama &ollama)
{
    const QDir libraries(QFileInfo(ollama.program).canonicalPath() + "/../lib/ollama");
    return !ollama.program.isEmpty() && libraries.exists()
           && libraries.entryList({"rocm*", "libggml-hip*"}).isEmpty();
}

class OllamaSession
{
public:
    OllamaSession(const Ollama &ollama, std::chrono::seconds timeout)
        : m_address(ollama.address)
        , m_timeout(timeout)
    {
    }
    ~OllamaSession()
    {
        call("/api/generate", {{"keep_alive", 0}});
        call("/api/delete", {}, "DELETE");
    }
    Q_DISABLE_COPY_MOVE(OllamaSession)

    HttpAnswer createModel() const
    {
        const QByteArray model = tinyLanguageModel();
        const QString digest =
            "sha256:"
            + QString::fromLatin1(
                QCryptographicHash::hash(model, QCryptographicHash::Sha256).toHex());
        const HttpAnswer sent = askLocalServer(
            {m_address.resolved({"/api/blobs/" + digest}), "POST", model, m_timeout});
        return sent.isSuccess()
                   ? call("/api/create", {{"files", QJsonObject{{"tiny.gguf", digest}}}})
                   : sent;
    }

    HttpAnswer generate(QJsonObject options) const
    {
        options.insert("temperature", 0);
        options.insert("repeat_penalty", 1);
        options.insert("num_predict", TinyModelSteps);
        options.insert("num_ctx", 256);
        return call("/api/generate",
                    {{"prompt", TinyModelPrompt}, {"raw", true}, {"options", options}});
    }

    qint64 bytesOnGpu() const
    {
        for (const QJsonValue model :
             askLocalServer({m_address.resolved({"/api/ps"})}).json().value("models").toArray()) {
            if (model["name"].toString().startsWith(m_name))
                return model["size_vram"].toInteger();
        }
        return 0;
    }

private:
    HttpAnswer call(const QString &path, QJsonObject body, const QByteArray &verb = "POST") const
    {
        body.insert("model", m_name);
        body.insert("stream", false);
        return askLocalServer(
            {m_address.resolved({path}), verb, QJsonDocument(body).toJson(), m_timeout});
    }

    QUrl m_address;
    std::chrono::seconds m_timeout;
    QString m_name = "rocm-assistant-check-" + QUuid::createUuid().toString(QUuid::Id128).left(8);
};

} // namespace

Finding whyOllamaIsOnCpu(const Ollama &ollama, const QStringList &log, const Catalogue &catalogue,
                         const Machine &machine)
{
    const QList<Gpu> cards = filtered(machine.gpus, std::not_fn(&Gpu::isApu));
    const Gpu gpu = (cards + machine.gpus).value(0);
    const auto finding = [&](const QString &key, const QStringList &evidence,
                             const QString &setting = {}) {
        Finding found = catalogue.finding(key,
                                          {{"gpu", gpu.name},
                                           {"setting", setting},
                                           {"user", ollama.serviceUser},
                                           {"group", groupThatServiceLacks(ollama)}},
                                          QList<Text>(evidence.begin(), evidence.end()));
        if (!setting.isEmpty())
            found.command =
                ollama.isService ? serviceCommandFor(setting) : setting + " ollama serve";
        return found;
    };
    const auto linesWith = [&](const QString &key) {
        return log.filter(ollamaFacts().string(key)).mid(0, 2);
    };
    const auto isSet = [&](const QString &setting) {
        return ollama.variables.value(setting.section(u'=', 0, 0)) == setting.section(u'=', 1);
    };
    if (machine.gpus.isEmpty())
        return finding("ollama-no-gpu", {});
    if (!groupThatServiceLacks(ollama).isEmpty())
        return finding("ollama-not-in-group", {});
    for (const QString &name : visibilityVariables()) {
        if (const QString value = ollama.variables.value(name); value.startsWith(u'-'))
            return finding("ollama-gpu-hidden", {name + u'=' + value}, name + "=0");
    }
    const QString allowIgpu = ollamaFacts().string("allow_igpu");
    const bool skipsIgpus =
        ollamaFacts().range("skips_igpus").contains(leadingVersion(ollama.version));
    if (gpu.isApu() && !isSet(allowIgpu)
        && (!linesWith("igpu_dropped").isEmpty() || (skipsIgpus && log.isEmpty())))
        return finding("ollama-skips-igpu", linesWith("igpu_dropped"), allowIgpu);
    const QString useVulkan = ollamaFacts().string("use_vulkan");
    if (!readTargets(ollamaFacts(), "rocm_targets").contains(gpu.target)
        || !linesWith("no_code").isEmpty())
        return isSet(useVulkan) ? finding("ollama-no-vulkan", linesWith("no_code"))
                                : finding("ollama-no-code", linesWith("no_code"), useVulkan);
    return finding(
        QString::fromLatin1(lacksRocmLibraries(ollama) ? "ollama-without-rocm" : "ollama-on-cpu"),
        linesWith("devices"));
}

CheckResult checkOllama(const CheckContext &context, const Ollama &ollama)
{
    if (ollama.address.isEmpty())
        return context.result(
            CheckStatus::Skip,
            Text::tr("OLLAMA_HOST names another machine, so there is nothing to check here."));
    if (ollama.version.isEmpty())
        return context.result(
            {context.finding("ollama-not-running", {},
                             {{"address", ollama.address.toString(QUrl::RemoveUserInfo)}})});

    const OllamaSession session(ollama, context.limits.timeout);
    const HttpAnswer created = session.createModel();
    // The usual way first, because ollama would reuse a model that is loaded on the processor.
    const HttpAnswer usual = created.isSuccess() ? session.generate({}) : created;
    const qint64 bytesOnGpu = session.bytesOnGpu();
    const HttpAnswer onCpu = created.isSuccess() ? session.generate({{"num_gpu", 0}}) : created;
    const QString expected = onCpu.json().value("response").toString();
    if (expected.isEmpty()) {
        CheckResult result = context.result(CheckStatus::Skip,
                                            Text::tr("Ollama %1 could not run the test model even "
                                                     "on the CPU, so the GPU could not be checked.")
                                                .arg(ollama.version));
        result.output = QStringList{printable(QString::fromUtf8(onCpu.body))};
        return result;
    }
    const QString actual = usual.json().value("response").toString();
    CheckContext onGpu = context;
    const QList<Gpu> &gpus = context.machine.gpus;
    onGpu.gpu = Agent{.targetId = {},
                      .name = (filtered(gpus, std::not_fn(&Gpu::isApu)) + gpus).value(0).name,
                      .pci = {}};
    CheckResult result;
    if (!usual.isSuccess())
        result = context.result(
            {context.finding("check-failed", {printable(QString::fromUtf8(usual.body))})});
    else if (bytesOnGpu == 0 && !context.anyDevice)
        result = context.result(
            {whyOllamaIsOnCpu(ollama, logOf(ollama), context.catalogue, context.machine)});
    else if (actual != expected)
        result = onGpu.result(
            {onGpu.finding("check-wrong-result", {printable(actual + ", not " + expected)})});
    else if (context.anyDevice || (!gpus.isEmpty() && !hasNvidiaGpu(context.machine))
             || !logOf(ollama)
                     .filter(QRegularExpression("library=ROCm|description=\"?AMD"))
                     .isEmpty())
        result = onGpu.result(CheckStatus::Pass, Text::tr("It gave the same text as on the CPU."));
    else
        result = context.result(CheckStatus::Skip,
                                Text::tr("Ollama gives correct results on a GPU, but does not "
                                         "report whether it is the AMD one."));
    result.version = ollama.version;
    return result;
}
