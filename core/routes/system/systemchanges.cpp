#include "systemchanges.h"

#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/system/allowed.h"

Result<SystemChanges> changesForStack(const Catalogue &catalogue, const Choice &choice,
                                      const Request &request)
{
    const Stack &stack = choice.stack;
    SystemChanges changes;
    if (!stack.repository.isEmpty())
        changes.append({Operation::AddRepository, {stack.repository}});
    if (!stack.installer.isEmpty()) {
        for (const QString &name : request.useCases) {
            if (!Allowed::useCases().contains(name)) {
                return badInput(Text::tr("“%1” is not a use case that the assistant installs. %2")
                                    .arg(name, suggestion(name, Allowed::useCases())));
            }
        }
        changes.append({Operation::AmdgpuInstall,
                        {stack.installer,
                         request.useCases.isEmpty() ? QString("rocm") : request.useCases.join(u','),
                         request.usesDkms ? QString("dkms") : QString("no-dkms")}});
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
