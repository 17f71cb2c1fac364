#include "rules.h"

#include "core/base/words.h"

namespace {

bool within(const VersionRange &range, const QVersionNumber &version)
{
    return range.isEmpty() || (!version.isNull() && range.contains(version));
}

bool holdsForGpu(const Condition &condition, const Gpu &gpu)
{
    return (condition.targets.isEmpty() || condition.targets.contains(gpu.target))
           && (!condition.kind || condition.kind == gpu.kind)
           && (condition.kfdProperty.isEmpty() || gpu.kfdProperties.contains(condition.kfdProperty))
           && (condition.mesFirmware.isEmpty()
               || (gpu.mesFirmware && condition.mesFirmware.contains(*gpu.mesFirmware)));
}

bool holdsForMachine(const Condition &condition, const Machine &machine, const Gpu &gpu)
{
    // A GPU that is not here runs under another kernel, beside other cards.
    const QVersionNumber kernel = gpu.isPresent() ? machine.kernel.version() : QVersionNumber();
    const auto isInstalled = [&](const Gpu &other) {
        return gpu.isPresent() && other.isForThisSystem()
               && condition.installedTargets.contains(other.target);
    };
    const auto isLacking = [&](const QString &feature) {
        return machine.cpu.features && !machine.cpu.features->contains(feature);
    };
    return within(condition.kernel, kernel) && (!condition.isWsl || machine.isWsl)
           && machine.kernel.release.endsWith(condition.kernelFlavour)
           && within(condition.glibc, leadingVersion(machine.glibc))
           && (condition.distribution.isEmpty()
               || condition.distribution == machine.distribution.family)
           && (condition.installedTargets.isEmpty()
               || std::ranges::any_of(machine.gpus, isInstalled))
           && (condition.cpuLacks.isEmpty() || std::ranges::any_of(condition.cpuLacks, isLacking));
}

bool holdsForStack(const Condition &condition, const Stack *stack)
{
    if (!stack)
        return !condition.concernsStack();
    return within(condition.rocm, leadingVersion(stack->rocm))
           && (condition.routes.isEmpty() || condition.routes.contains(stack->route));
}

QList<Text> evidenceFor(const Condition &condition, const Machine &machine, const Gpu &gpu)
{
    QList<Text> evidence;
    if (!condition.targets.isEmpty() || condition.kind)
        evidence.append(gpu.label());
    if (!condition.kernel.isEmpty())
        evidence.append(QString("Linux " + machine.kernel.release));
    if (!condition.glibc.isEmpty())
        evidence.append(QString("glibc " + machine.glibc));
    if (!condition.cpuLacks.isEmpty() && !machine.cpu.model.isEmpty())
        evidence.append(machine.cpu.model);
    return evidence;
}

} // namespace

QList<RuleMatch> matchRules(const Catalogue &catalogue, const Machine &machine, const Gpu &gpu,
                            const Stack *stack)
{
    const auto holds = [&](const Condition &condition) {
        return holdsForGpu(condition, gpu) && holdsForMachine(condition, machine, gpu)
               && holdsForStack(condition, stack);
    };
    QList<RuleMatch> matches;
    for (const Rule &rule : catalogue.rules) {
        if (rule.when.concernsStack() != (stack != nullptr) || !holds(rule.when)
            || std::ranges::any_of(rule.unless, holds)) {
            continue;
        }
        const Text vram = gpu.vramBytes ? formatBytes(*gpu.vramBytes) : Text::tr("memory");
        Finding finding =
            filledIn(rule.finding, {{"gpu", gpu.name},
                                    {"kernel", machine.kernel.release.section(u'-', 0, 0)},
                                    {"rocm", stack ? stack->rocm : QString()},
                                    {"vram", vram}});
        finding.evidence = evidenceFor(rule.when, machine, gpu);
        matches.append({&rule, finding});
    }
    return matches;
}

QList<VersionRange> ruledOutRocm(const Catalogue &catalogue, const Machine &machine,
                                 const QList<Gpu> &gpus, const Stack &stack)
{
    QList<VersionRange> ranges;
    for (const Rule &rule : catalogue.rules) {
        const auto holdsFor = [&](const Gpu &gpu) {
            const auto holds = [&](const Condition &condition) {
                return holdsForGpu(condition, gpu) && holdsForMachine(condition, machine, gpu)
                       && (condition.routes.isEmpty() || condition.routes.contains(stack.route));
            };
            return holds(rule.when) && std::ranges::none_of(rule.unless, holds);
        };
        if (rule.rulesOut && !rule.when.rocm.isEmpty() && std::ranges::any_of(gpus, holdsFor))
            ranges.append(rule.when.rocm);
    }
    return ranges;
}
