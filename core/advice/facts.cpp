#include "facts.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/words.h"

namespace {

Text joined(QList<Text> parts)
{
    parts.removeIf(std::mem_fn(&Text::isEmpty));
    return inOneList(parts);
}

Text sized(const Text &sentence, std::optional<qint64> bytes)
{
    return bytes.value_or(0) > 0 ? sentence.arg(formatBytes(*bytes)) : Text();
}

QList<Fact> known(QList<Fact> facts)
{
    facts.removeIf([](const Fact &fact) { return fact.value.isEmpty(); });
    return facts;
}

Text kernelDetails(const Machine &machine)
{
    const Kernel &kernel = machine.kernel;
    return joined({kernel.release.isEmpty() ? QString() : "Linux " + kernel.release,
                   kernel.secureBoot.value_or(false) ? Text::tr("Secure Boot on") : Text(),
                   kernel.hasDkmsDriver ? Text::tr("DKMS driver") : Text()});
}

} // namespace

Text gpuDetails(const Gpu &gpu)
{
    return joined({gpu.target, gpuInPlainWords(gpu)});
}

Text gpuInPlainWords(const Gpu &gpu)
{
    return joined(
        {gpu.kind ? describe(*gpu.kind) : Text(),
         gpu.computeUnits ? Text::tr("%1 compute units").arg(*gpu.computeUnits) : Text(),
         sized(Text::tr("%1 of video memory"), gpu.vramBytes),
         sized(Text::tr("up to %1 of system memory"), gpu.isApu() ? gpu.gttBytes : std::nullopt)});
}

QList<Fact> targetFacts(const Machine &machine)
{
    QStringList targets = mapped(machine.gpus, &Gpu::target);
    targets.removeAll(QString());
    return known({{Text::tr("GPU targets"), targets.join(", ")}});
}

QList<Fact> systemFacts(const Machine &machine)
{
    const Text place = machine.isWsl ? Text::tr("in WSL")
                       : machine.container.isEmpty()
                           ? Text()
                           : Text::tr("in a %1 container").arg(machine.container);
    const auto threads = machine.cpu.threads;
    return known({
        {Text::tr("Other graphics"), mapped(machine.otherGpus, &OtherGpu::vendor).join(", ")},
        {Text::tr("System"), joined({machine.distribution.name, place})},
        {Text::tr("Kernel"), kernelDetails(machine)},
        {Text::tr("Processor"),
         joined({machine.cpu.model, threads ? Text::tr("%1 threads").arg(*threads) : Text()})},
        {Text::tr("Memory"), joined({sized(Text::tr("%1"), machine.memoryBytes),
                                     sized(Text::tr("%1 of swap"), machine.swapBytes)})},
        {Text::tr("Disk"),
         joined({sized(Text::tr("%1 free in your home folder"), machine.home.freeBytes),
                 sized(Text::tr("%1 for temporary files"), machine.temporary.freeBytes)})},
    });
}

QList<Fact> softwareFacts(const Machine &machine)
{
    QStringList pythons = mapped(machine.pythons.value_or(QList<Python>()), &Python::version);
    pythons.removeDuplicates();
    QList<Fact> facts{
        {QString("glibc"), machine.glibc},
        {Text::tr("CPU features"), machine.cpu.features.value_or(QStringList()).join(u' ')},
        {QString("Python"), pythons.join(", ")},
        {Text::tr("Tools"), machine.tools.keys().join(", ")}};
    for (const Installation &found : machine.installations) {
        const Text build = found.build.isEmpty() ? Text() : Text::tr("%1 build").arg(found.build);
        facts.append({found.product == "rocm" ? QString("ROCm") : QString("PyTorch"),
                      joined({found.version, build, withTilde(found.path),
                              found.isOurs ? Text::tr("made by this assistant") : Text()})});
    }
    for (const QString &assignment : assignmentsOf(machine.environment))
        facts.append({Text::tr("Variable"), assignment});
    return known(facts);
}

QList<Fact> choiceFacts(const Choice &choice, const Catalogue &catalogue)
{
    const QList<Text> components = mapped(choice.components, [&](const QString &id) {
        const Text name = catalogue.component(id)->name;
        const QString version = choice.release.versionOf(id);
        return version.isEmpty() ? name : Text::tr("%1 %2").arg(name, version);
    });
    return known({{QString("ROCm"), choice.stack.rocm},
                  {Text::tr("Includes"), joined(components)},
                  {QString("Python"), choice.python.version}});
}

QList<Fact> technicalFacts(const Choice &choice)
{
    return known({{Text::tr("GPU targets"), choice.targets.join(", ")},
                  {Text::tr("Environment"), assignmentsOf(choice.environment).join(u' ')}});
}

QList<Fact> estimateFacts(const Estimate &estimate)
{
    return known(
        {{Text::tr("Download"), sized(Text::tr("at least %1"), estimate.downloadBytes)},
         {Text::tr("Disk"), sized(Text::tr("at least %1"), estimate.diskBytes)},
         {Text::tr("Time"),
          estimate.seconds ? Text::tr("%1 or longer").arg(formatRoughDuration(*estimate.seconds))
                           : Text()}});
}
