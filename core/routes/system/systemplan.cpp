#include "systemplan.h"

#include "core/base/lists.h"
#include "core/base/locations.h"
#include "core/base/words.h"
#include "core/findings/machinefindings.h"
#include "core/monitor/sampler.h"
#include "core/recipes/hostrequirements.h"
#include "core/system/actions.h"
#include "core/system/systemaccess.h"

namespace {

PlannedPackage systemPackage(const SystemChanges &changes)
{
    PlannedPackage package;
    package.name = QString(SystemPackage);
    package.title = Text::tr("System changes");
    package.systemChanges = changes;
    package.expectedSeconds = 30;
    return package;
}

SystemChanges buildToolChanges(const Plan &plan, const Machine &machine, const Python &python)
{
    const std::optional<PackageManager> manager = machine.distribution.packageManager;
    if (!manager || machine.isRecording)
        return {};
    QStringList packages;
    for (const HostRequirement &requirement : unmetRequirements(plan.hostRequirements(), python))
        packages += requirement.packagesFor(*manager, python);
    packages.removeDuplicates();
    if (packages.isEmpty())
        return {};
    return {{Operation::InstallPackages, QStringList{toId(*manager)} + packages}};
}

} // namespace

Result<SystemChanges> changesForStack(const Catalogue &catalogue, const Choice &choice,
                                      const InstallOptions &options)
{
    const Stack &stack = choice.stack;
    SystemChanges changes;
    if (!stack.repository.isEmpty())
        changes.append({Operation::AddRepository, {stack.repository}});
    if (!stack.installer.isEmpty()) {
        for (const QString &name : options.useCases) {
            if (!Allowed::useCases().contains(name)) {
                return badInput(Text::tr("“%1” is not a use case that the assistant installs. %2")
                                    .arg(name, suggestion(name, Allowed::useCases())));
            }
        }
        changes.append({Operation::AmdgpuInstall,
                        {stack.installer,
                         options.useCases.isEmpty() ? QString("rocm") : options.useCases.join(u','),
                         options.usesDkms ? QString("dkms") : QString("no-dkms")}});
    }
    QStringList patterns = stack.packages;
    for (const QString &id : choice.components) {
        if (const Offer *offer = catalogue.offer(id, stack, choice.targets))
            patterns += offer->packages;
    }
    QStringList packages;
    for (const QString &pattern : std::as_const(patterns)) {
        for (const QString &target : choice.codeTargets)
            packages.append(QString(pattern).replace("{target}", target));
    }
    packages.removeDuplicates();
    if (!packages.isEmpty()) {
        const auto *family =
            findBy(catalogue.distributions, &DistributionFamily::id, stack.distribution);
        changes.append(
            {Operation::InstallPackages, QStringList{toId(family->packageManager)} + packages});
    }
    return changes;
}

SystemChanges fixesFor(const Machine &machine, const QList<Gpu> &gpus, bool raisesApuLimit)
{
    SystemChanges fixes;
    for (const DeviceAccess &device : machine.devices) {
        const SystemChange join{Operation::JoinGroup, {device.group}};
        // In a container the groups that count are given when it is started.
        if (device.state == DeviceAccess::State::NotInGroup && machine.container.isEmpty()
            && validate(join) && !fixes.contains(join)) {
            fixes.append(join);
        }
    }
    const std::optional<PackageManager> manager = machine.distribution.packageManager;
    for (const Gpu &gpu : gpus) {
        const std::optional<qint64> pages = advisedApuPages(machine, gpu);
        if (raisesApuLimit && pages && manager)
            return fixes << SystemChange{Operation::SetApuMemory,
                                         {toId(*manager), QString::number(*pages)}};
    }
    return fixes;
}

SystemChanges allFixesFor(const Machine &machine)
{
    SystemChanges fixes = fixesFor(machine, machine.gpus, true);
    for (const Gpu &gpu : machine.gpus) {
        if (hasForcedClocks({}, gpu.pci))
            fixes.append({Operation::ResetPerformanceLevel, {gpu.pci}});
    }
    return fixes;
}

Result<> addSystemPackage(Plan &plan, const Machine &machine, const Choice &choice,
                          const InstallOptions &options, SystemChanges needed)
{
    needed += buildToolChanges(plan, machine, choice.python);
    const SystemChanges fixes = fixesFor(machine, choice.gpus, options.raisesApuLimit);
    for (const SystemChange &change : needed + fixes)
        RETURN_ON_ERROR(validate(change));
    // The helper would pass over it too, but the commands to copy would add a second source.
    needed.removeIf([&](const SystemChange &change) {
        return change.operation == Operation::AddRepository && !machine.isRecording
               && SystemAccess().isApplied(change, machine.user);
    });
    const SystemChanges changes = needed + fixes;
    if (changes.isEmpty())
        return {};
    if (findBy(plan.packages, &PlannedPackage::name, SystemPackage))
        return badInput(Text::tr("A recipe cannot be called “%1”.").arg(QString(SystemPackage)));

    PlannedPackage package = systemPackage(changes);
    package.isOptional = needed.isEmpty();
    for (PlannedPackage &other : plan.packages) {
        if (!package.isOptional && other.needs.isEmpty())
            other.needs.append(package.name);
    }
    plan.packages.prepend(package);
    return {};
}

Plan planOfChanges(const SystemChanges &changes)
{
    Plan plan;
    plan.setup.route = Route::System;
    plan.workFolder = Locations::cache() + "/work/system";
    plan.packages = {systemPackage(changes)};
    // Nothing else tells two such plans apart, and a client joins a run of the same plan.
    plan.packages.first().key = digestOf({{"changes", toJsonArray(changes)}});
    return plan;
}
