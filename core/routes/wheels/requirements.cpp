#include "requirements.h"

#include "core/base/lists.h"

namespace {

QString deviceExtras(const Choice &choice)
{
    return mapped(choice.codeTargets,
                  [](const QString &target) -> QString { return "device-" + target; })
        .join(u',');
}

} // namespace

// Pinned with the local version, or pip would take a CUDA build with a higher number.
QStringList baseRequirements(const Catalogue &catalogue, const Choice &choice, const Stack &stack,
                             const TorchRelease &release)
{
    if (!choice.hasPyTorch()) {
        const QString version = stack.isPreview ? QString() : "==" + stack.rocm;
        return {"rocm[libraries," + deviceExtras(choice) + u']' + version};
    }
    QStringList requirements;
    for (const Component &component : catalogue.components) {
        if (!choice.components.contains(component.id)
            || (component.id != "torch" && !component.isCompanion))
            continue;
        QString &requirement = requirements.emplaceBack(component.id);
        if (component.hasDeviceCode && stack.hasDeviceExtras)
            requirement += u'[' + deviceExtras(choice) + u']';
        if (const QString version = release.versionOf(component.id); !version.isEmpty())
            requirement += "==" + version + u'+' + stack.localVersion;
    }
    return requirements + release.requirements;
}

QStringList requirementsOf(const Offer &offer, const Choice &choice)
{
    return QStringList(offer.requirements).replaceInStrings("{devices}", deviceExtras(choice));
}

bool hasNamedVersions(const Choice &choice, const QString &rocm, const QString &pytorch)
{
    return (choice.namedRocm.isEmpty() || versionMatches(choice.namedRocm, rocm))
           && (choice.namedPytorch.isEmpty() || pytorch.isEmpty()
               || versionMatches(choice.namedPytorch, pytorch));
}

QStringList componentLibraryFolders(const Catalogue &catalogue, const Choice &choice,
                                    const QString &environment)
{
    const QString packages =
        environment + "/lib/python" + choice.python.version + "/site-packages/";
    QStringList folders;
    for (const QString &id : choice.components) {
        if (const Offer *offer = catalogue.offer(id, choice.stack, choice.targets)) {
            for (const QString &folder : offer->libraryFolders)
                folders.append(packages + folder);
        }
    }
    return folders;
}
