#include "installcheck.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/store/manifest.h"

namespace {

// Users are meant to change Python packages, and a file that is still there shows what it is worth
// in the later checks. What is gone would only be left out of them.
bool hasLostFiles(const Manifest &manifest, const InstallUnderTest &install)
{
    if (manifest.key.isEmpty() || (manifest.name == "torch" && install.module("torch").isEmpty()))
        return true;
    const auto isOfPython = [](const FileEntry &file) {
        return file.path.contains("/site-packages/");
    };
    const auto isGone = [&](const FileEntry &file) {
        return !statEntry(install.setup->prefix, file.path);
    };
    return std::ranges::none_of(manifest.files, isOfPython)
           && std::ranges::any_of(manifest.files, isGone);
}

std::optional<Finding> setupFault(const CheckContext &context, const Setup &setup)
{
    const Placeholders values{{"path", setup.prefix}};
    if (!setup.isFinished)
        return context.finding("check-setup-unfinished", {}, values);

    const Result<QMap<QString, Manifest>> manifests = loadBuiltManifests(setup.prefix);
    if (!manifests)
        return context.finding("check-setup-damaged", {manifests.error().message.english()},
                               values);

    const QStringList intact = intactPackages(setup.prefix, *manifests);
    const QList<Manifest> changed = filtered(manifests->values(), [&](const Manifest &manifest) {
        return !intact.contains(manifest.name);
    });
    if (changed.isEmpty())
        return std::nullopt;
    const bool isDamaged = std::ranges::any_of(
        changed, [&](const Manifest &manifest) { return hasLostFiles(manifest, context.install); });
    Finding finding = context.finding(
        isDamaged ? QString("check-setup-damaged") : QString("check-setup-changed"), {}, values);
    finding.evidence = {Text::tr("Files of these packages are missing or changed: %1")
                            .arg(mapped(changed, &Manifest::name).join(", "))};
    return finding;
}

// Beside a PyTorch that works, what an earlier Python left is only litter.
QString abandonedPackages(const InstallUnderTest &install)
{
    if (install.hasRocmTorch())
        return {};
    if (const QStringList folders = install.unsearchedFoldersWith("torch"); !folders.isEmpty())
        return folders.last();
    const QStringList others{"tensorflow", "jax", "onnxruntime"};
    QStringList folders;
    for (const QString &name : others) {
        if (install.hasRocmPackagesOf(name))
            return {};
        folders += install.unsearchedFoldersWith(name);
    }
    return folders.value(0);
}

std::optional<Finding> torchFault(const CheckContext &context)
{
    const InstallUnderTest &install = context.install;
    // Where something else uses ROCm, its checks are worth running, and PyTorch's own will tell.
    if (install.usesRocm())
        return std::nullopt;
    return context.finding(
        "check-not-rocm", {withTilde(install.module("torch"))},
        {{"name", Text::tr("PyTorch")}, {"version", install.pythonScan.torchVersion}});
}

std::optional<Finding> packageFault(const CheckContext &context)
{
    for (const BadPackage &bad : context.catalogue.badPackages) {
        for (const QString &path : context.install.pythonScan.modules) {
            const QString name = lastPart(path);
            const QVersionNumber version = leadingVersion(name.section(u'-', 1));
            if (name.startsWith(bad.name + u'-') && !version.isNull()
                && bad.versions.contains(version))
                return filledIn(bad.finding, {{"version", version.toString()}});
        }
    }
    return std::nullopt;
}

} // namespace

bool needsInstallCheck(const InstallUnderTest &install)
{
    return install.setup || (!install.isSystem && !install.python.isEmpty());
}

CheckResult checkInstall(const CheckContext &context)
{
    const InstallUnderTest &install = context.install;
    const bool needsPython =
        install.isSystem ? install.promises("torch") : !install.python.isEmpty();
    const QList<std::optional<Finding>> faults{install.setup ? setupFault(context, *install.setup)
                                                             : std::nullopt,
                                               needsPython ? pythonFault(context) : std::nullopt,
                                               torchFault(context), packageFault(context)};
    // Each can be the cause of those after it.
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        for (const std::optional<Finding> &fault : faults) {
            if (fault && fault->severity == severity)
                return context.result({*fault});
        }
    }
    if (!needsPython)
        return context.result(CheckStatus::Pass, Text::tr("The setup is finished."));
    const QString torch = install.module("torch");
    const Text detail = torch.isEmpty() ? Text::tr("Python %1 runs, and has no PyTorch.")
                                        : Text::tr("Python %1 imports PyTorch from %2.");
    return context.result(CheckStatus::Pass,
                          detail.arg(install.pythonScan.version, withTilde(torch)));
}

std::optional<Finding> pythonFault(const CheckContext &context)
{
    const InstallUnderTest &install = context.install;
    const PythonScan &scan = install.pythonScan;
    const Placeholders values{{"python", withTilde(install.python)}, {"version", scan.version}};
    if (scan.failure) {
        QStringList evidence = withoutMiddle(scan.failure->output, 9);
        if (evidence.isEmpty())
            evidence.append(scan.failure->trouble().english());
        return context.finding("check-python-broken", evidence, values);
    }
    if (const QString folder = abandonedPackages(install); !folder.isEmpty()) {
        const QString madeFor = folder.section(u'/', -2, -2).remove("python");
        return context.finding(madeFor == scan.version ? QString("check-packages-unseen")
                                                       : QString("check-python-changed"),
                               {withTilde(folder)}, values + Placeholders{{"earlier", madeFor}});
    }
    if (scan.torch == PythonScan::Torch::None && install.hasPackage("torch")) {
        const QStringList records = filtered(
            scan.modules, [](const QString &path) { return belongsToPackage(path, "torch"); });
        return context.finding("check-torch-gone", mapped(records, withTilde), values);
    }
    return std::nullopt;
}
