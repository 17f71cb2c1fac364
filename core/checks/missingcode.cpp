#include "missingcode.h"

#include "core/base/lists.h"
#include "core/findings/variablefindings.h"
#include "core/model/targetname.h"
#include "environmentcheck.h"
#include "librarycode.h"

#include <QFileInfo>

namespace {

using Coverage = GpuCode::Coverage;
using Files = QList<InspectedFile>;

// A target with the same instruction set, for which every essential library has code.
QString targetToPoseAs(const CheckContext &context, const QString &real, const Files &essential)
{
    QStringList targets{real};
    for (const Override &entry : context.catalogue.overrides) {
        if (entry.verdict == OverrideVerdict::Safe && entry.targets.contains(real))
            targets.append(entry.posesAs);
    }
    return filtered(targets,
                    [&](const QString &target) {
                        return withCoverage(essential, target, Coverage::Missing).isEmpty();
                    })
        .value(0);
}

// Debian patched that into its HIP in 5.2.3-11, and took it out again in 6.4.3.
bool loadsKindredCode(const CheckContext &context)
{
    const QString hip = QFileInfo(context.install.library("amdhip64")).canonicalFilePath();
    return context.machine.distribution.packageManager == PackageManager::Apt
           && hip.startsWith("/usr/lib/") && hip.contains(".so.5.7.");
}

// The plain override applies to every GPU.
bool wouldHarmAnother(const CheckContext &context, const QString &posed)
{
    const QList<Agent> visible = visibleToHip(context.agents, context.install.environment);
    return std::ranges::any_of(visible, [&](const Agent &agent) {
        const Gpu *gpu = findBy(context.machine.gpus, &Gpu::pci, agent.pci);
        return gpu && !gpu->isApu()
               && context.catalogue.verdictOn(gpu->target, posed) != OverrideVerdict::Safe;
    });
}

Finding overrideAdvice(const CheckContext &context, const Files &lacking, const QString &posed)
{
    const QString value = overrideValueFor(posed);
    const QList<ShellSetting> lines = startupLinesFor(context, OverrideVariable, value);
    const bool isInTerminals =
        !lines.isEmpty() && !context.install.fixedVariables.contains(OverrideVariable);
    Finding finding = findingAbout(context,
                                   isInTerminals ? QString("check-code-override-absent")
                                                 : QString("check-code-needs-override"),
                                   lacking, {{"posed", posed}, {"value", value}});
    if (isInTerminals)
        finding.evidence.prepend(describe(lines.first()));
    return finding;
}

enum class Basis { FilesAlone, FailedRun };

std::optional<Finding> missingCodeIn(const CheckContext &context, const Files &needed, Basis basis)
{
    const Files lacking = withCoverage(needed, context.gpu->targetId, Coverage::Missing);
    if (lacking.isEmpty())
        return std::nullopt;
    const Gpu *hardware = findBy(context.machine.gpus, &Gpu::pci, context.gpu->pci);
    const QString real = hardware ? hardware->target : context.gpu->target();
    const QString posed = targetToPoseAs(context, real, needed);
    const bool isDisguised = hardware && real != context.gpu->target();
    if (posed == real && isDisguised) {
        const QString variable = overrideVariableFor(context.machine, *hardware);
        return withStartupLines(context,
                                findingAbout(context, "check-code-hidden-by-override", lacking,
                                             {{"variable", variable}, {"real", real}}));
    }
    const auto card = std::ranges::find_if(context.machine.gpus, [&](const Gpu &gpu) {
        return !gpu.isApu() && gpu.runtimeIndex && findBy(context.agents, &Agent::pci, gpu.pci);
    });
    if (hardware && hardware->isApu() && card != context.machine.gpus.end()) {
        return findingAbout(
            context, "check-code-igpu", lacking,
            {{"card", card->name}, {"index", QString::number(*card->runtimeIndex)}});
    }
    if (lacking.first().code.format == GpuCode::Format::KernelPackUser)
        return findingAbout(context, "check-code-pack-missing", lacking, {{"target", real}});
    const bool canPose = !posed.isEmpty() && posed != real;
    if (canPose && basis == Basis::FilesAlone && loadsKindredCode(context))
        return findingAbout(context, "check-code-kindred", lacking, {{"posed", posed}});
    if (canPose && !wouldHarmAnother(context, posed))
        return overrideAdvice(context, lacking, posed);
    return findingAbout(context, "check-code-missing",
                        isDisguised ? withCoverage(needed, real, Coverage::Missing) : lacking,
                        {{"target", real}});
}

bool usesLibrary(const QString &checkId, const InspectedFile &file)
{
    const QString name = nameOf(file).section(u'/', 0, 0);
    if (checkId.startsWith("pytorch") || checkId.startsWith("torch") || checkId == "triton"
        || checkId == "deepspeed") {
        return name != "torchvision" || checkId == name;
    }
    return checkId == name || (checkId == "rocsolver" && name == "rocblas");
}

} // namespace

std::optional<Finding> missingCode(const CheckContext &context)
{
    return missingCodeIn(context, filtered(gpuCodeOf(context.install), isEssential),
                         Basis::FilesAlone);
}

CheckResult withMissingCodeAsCause(CheckContext context, const QString &checkId, CheckResult result)
{
    const Finding symptom = result.findings.value(0);
    const bool saysSo = symptom.id == "no-kernel-for-gpu";
    const QStringList possibleEffects{"program-crashed", "wrong-results", "igpu-selected",
                                      "unknown"};
    const bool mayFollow = possibleEffects.contains(symptom.id) && !loadsKindredCode(context);
    if (result.status != CheckStatus::Fail || (!saysSo && !mayFollow))
        return result;

    const Files files = gpuCodeOf(context.install);
    const Files essential = filtered(files, isEssential);
    const QList<Agent> gpus = context.gpu ? QList{*context.gpu} : presumedAgents(context.machine);
    for (const Agent &gpu : gpus) {
        context.gpu = gpu;
        const auto isUsed = [&](const InspectedFile &file) { return usesLibrary(checkId, file); };
        if (!saysSo
            && std::ranges::none_of(withCoverage(essential, gpu.targetId, Coverage::Missing),
                                    isUsed))
            continue;
        std::optional<Finding> cause = missingCodeIn(context, essential, Basis::FailedRun);
        if (!cause)
            cause = missingCodeIn(context, filtered(files, isUsed), Basis::FailedRun);
        // An override is no cure if the libraries that work would then lack code.
        const QString advised = targetFromOverrideValue(symptom.command.section(u'=', 1));
        if (!cause && !advised.isEmpty()
            && !withCoverage(essential, advised, Coverage::Missing).isEmpty()) {
            cause = context.finding("check-code-missing", english(symptom.evidence),
                                    {{"libraries", context.name}, {"target", gpu.target()}});
        }
        if (cause) {
            result.detail = cause->title;
            result.findings = {*cause};
            break;
        }
    }
    return result;
}
