#include "wheelplan.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/recipes/expand.h"
#include "core/store/backup.h"
#include "core/store/secretaddress.h"
#include "pythonenvironment.h"

#include <QFileInfo>
#include <QUrl>

namespace {

QString basePackageOf(const Choice &choice)
{
    return choice.hasPyTorch() ? QString("pytorch") : QString("rocm");
}

QString deviceExtras(const Choice &choice)
{
    return mapped(choice.codeTargets,
                  [](const QString &target) -> QString { return "device-" + target; })
        .join(u',');
}

// Pinned with the local version, or pip would take a CUDA build with a higher number.
QStringList baseRequirements(const Choice &choice, const Stack &stack, const TorchRelease &release)
{
    if (!choice.hasPyTorch()) {
        const QString version = stack.isPreview ? QString() : "==" + stack.rocm;
        return {"rocm[libraries," + deviceExtras(choice) + u']' + version};
    }
    QStringList requirements;
    const auto add = [&](const QString &name, const QString &version, bool takesExtras) {
        if (!choice.components.contains(name))
            return;
        QString requirement = name;
        if (takesExtras && stack.hasDeviceExtras)
            requirement += u'[' + deviceExtras(choice) + u']';
        if (!version.isEmpty())
            requirement += "==" + version + u'+' + stack.localVersion;
        requirements.append(requirement);
    };
    add("torch", release.torch, true);
    add("torchvision", release.torchvision, true);
    add("torchaudio", release.torchaudio, false);
    return requirements;
}

class WheelPlanner
{
public:
    Plan &plan;
    const Catalogue &catalogue;
    const Machine &machine;
    const Choice &choice;
    const InstallOptions &options;
    SystemChanges needed = {};

    Result<> addEnvironment();
    void addBase();
    void addComponent(const Component &component, const Offer &offer);

private:
    QList<std::pair<const Stack *, TorchRelease>> candidates() const;
    QString mirrorOr(const QString &index) const;
    PlannedPackage scriptPackage(const QString &name, const Text &title,
                                 const QStringList &arguments) const;
};

Result<> WheelPlanner::addEnvironment()
{
    if (!options.pythonEnvironment.isEmpty()) {
        plan.setup.pythonEnvironment = absoluteUserPath(options.pythonEnvironment);
        return {};
    }
    const Result<EnvironmentRecipe> recipe = environmentRecipe(plan.setup.prefix, machine, choice);
    RETURN_ON_ERROR(recipe);
    plan.setup.pythonEnvironment = recipe->folder;
    plan.packages.append(environmentPackage(plan.setup, recipe->command));
    needed = recipe->needed;
    return {};
}

// The chosen release, then the newest one of each stack below it that runs on the same Python and
// has the versions that the user named.
QList<std::pair<const Stack *, TorchRelease>> WheelPlanner::candidates() const
{
    QList<std::pair<const Stack *, TorchRelease>> list{{&choice.stack, choice.release}};
    for (const Stack *stack = catalogue.stack(choice.stack.stepsDownTo); stack;
         stack = catalogue.stack(stack->stepsDownTo)) {
        const auto release = std::ranges::find_if(stack->releases, [&](const TorchRelease &entry) {
            return entry.python.contains(leadingVersion(choice.python.version))
                   && hasNamedVersions(choice, stack->rocm, entry.torch);
        });
        if (release != stack->releases.end())
            list.append({stack, *release});
    }
    return list;
}

QString WheelPlanner::mirrorOr(const QString &index) const
{
    return options.index.isEmpty() ? index : hideSecrets(options.index, plan.secretAddresses);
}

PlannedPackage WheelPlanner::scriptPackage(const QString &name, const Text &title,
                                           const QStringList &arguments) const
{
    PlannedPackage package;
    package.name = name;
    package.title = title;
    package.installsInPlace = true;
    package.files = installerFiles();
    QStringList command = installerCommand(plan.setup);
    if (machine.tools.contains("uv"))
        command += {"--uv", literal(machine.tools["uv"])};
    package.commands = {{Phase::Install, command + mapped(arguments, literal)}};
    return package;
}

void WheelPlanner::addBase()
{
    QStringList arguments{"torch"};
    if (choice.stack.hasDeviceExtras && choice.hasPyTorch()) {
        for (const QString &target : choice.codeTargets)
            arguments += {"--require", "amd-torch-device-" + target};
    }
    if (choice.stack.isPreview)
        arguments += "--pre";
    if (!choice.namedRocm.isEmpty())
        arguments += {"--rocm", choice.namedRocm};
    if (!choice.namedPytorch.isEmpty())
        arguments += {"--pytorch", choice.namedPytorch};
    for (const auto &[stack, release] : candidates()) {
        arguments += QStringList{"--candidate", stack->id, stack->rocm, mirrorOr(stack->index)}
                     + baseRequirements(choice, *stack, release);
    }
    PlannedPackage package = scriptPackage(
        basePackageOf(choice), choice.hasPyTorch() ? Text::tr("PyTorch and ROCm") : QString("ROCm"),
        arguments);
    package.version = choice.hasPyTorch() ? choice.release.torch : choice.stack.rocm;
    package.needs = mapped(plan.packages, &PlannedPackage::name);
    package.expectedSeconds = double(choice.estimate.seconds.value_or(300));
    plan.packages.append(package);
}

void WheelPlanner::addComponent(const Component &component, const Offer &offer)
{
    QStringList arguments{"add"};
    if (!offer.stackIndex.isEmpty())
        arguments += {"--torch-index", offer.stackIndex};
    if (!offer.index.isEmpty())
        arguments += {"--extra-index", mirrorOr(offer.index)};
    for (const QString &stack : offer.stacks)
        arguments += {"--stack", stack};
    for (QString requirement : offer.requirements)
        arguments += requirement.replace("{devices}", deviceExtras(choice));

    PlannedPackage package = scriptPackage(component.id, component.name, arguments);
    const QString environment = plan.setup.pythonEnvironment;
    if (!offer.afterwards.isEmpty()) {
        QStringList afterwards = offer.afterwards;
        afterwards.first().prepend(environment + "/bin/");
        package.commands += {Phase::Install, mapped(afterwards, literal)};
    }
    package.needs = QStringList{basePackageOf(choice)};
    for (const QString &need : component.needs) {
        if (findBy(plan.packages, &PlannedPackage::name, need))
            package.needs.append(need);
    }
    package.environment = offer.environment;
    package.expectedSeconds = 60;
    package.isOptional = true;
    plan.packages.append(package);
}

} // namespace

Result<SystemChanges> addWheelPackages(Plan &plan, const Catalogue &catalogue,
                                       const Machine &machine, const Choice &choice,
                                       const InstallOptions &options)
{
    WheelPlanner planner{plan, catalogue, machine, choice, options};
    RETURN_ON_ERROR(planner.addEnvironment());
    planner.addBase();
    for (const QString &id : choice.components) {
        if (const Offer *offer = catalogue.offer(id, choice.stack, choice.targets))
            planner.addComponent(*catalogue.component(id), *offer);
    }

    Setup &setup = plan.setup;
    setup.components = choice.components;
    if (!choice.hasPyTorch())
        setup.pytorch.clear();
    setup.programFolders = QStringList{setup.pythonEnvironment + "/bin"};
    const bool isConda = setup.pythonEnvironment == setup.prefix + "/env"
                         || QFileInfo::exists(setup.pythonEnvironment + "/conda-meta");
    if (isConda)
        setup.environment.insert("PYTHONNOUSERSITE", "1"); // a torch in ~/.local would win
    else
        setup.environment.insert("VIRTUAL_ENV", setup.pythonEnvironment);
    // Our own environments also name the constraints in their pip.conf. Both tools split these
    // variables at spaces; only pip takes an address instead.
    const QString constraints = constraintsFile(setup.prefix);
    if (!options.pythonEnvironment.isEmpty())
        setup.environment.insert("PIP_CONSTRAINT",
                                 QUrl::fromLocalFile(constraints).toString(QUrl::FullyEncoded));
    if (!constraints.contains(u' '))
        setup.environment.insert("UV_CONSTRAINT", constraints);
    // A system ROCm named here would be mixed with the one inside the packages.
    setup.unsetVariables += {"PYTHONHOME", "ROCM_PATH", "HIP_PATH"};
    setup.libraryFolders = componentLibraryFolders(catalogue, choice, setup.pythonEnvironment);
    return planner.needed;
}

bool hasNamedVersions(const Choice &choice, const QString &rocm, const QString &pytorch)
{
    return (choice.namedRocm.isEmpty() || versionMatches(choice.namedRocm, rocm))
           && (choice.namedPytorch.isEmpty() || pytorch.isEmpty()
               || versionMatches(choice.namedPytorch, pytorch));
}

QMap<QString, QByteArray> installerFiles()
{
    QMap<QString, QByteArray> files;
    for (const QString &file : entriesOf(":/wheels")) {
        if (file.endsWith(".py"))
            files.insert(file, readFile(":/wheels/" + file, 1 << 20).value());
    }
    return files;
}

QStringList installerCommand(const Setup &setup)
{
    return {literal(setup.pythonEnvironment) + "/bin/python",
            "-E",
            "-s",
            "-B",
            "-u",
            "${files}/install_wheels.py",
            "--records",
            literal(recordFolder(setup.prefix)),
            "--backups",
            literal(environmentBackupFolder(setup.pythonEnvironment)),
            "--secrets",
            literal(secretAddressesFile(setup.prefix)),
            "--work",
            "${build}"};
}

// By the environment and not the setup, since several setups can change one, and be removed.
QString environmentBackupFolder(const QString &environment)
{
    const QString canonical = QFileInfo(environment).canonicalFilePath();
    return backupFolderFor(canonical.isEmpty() ? environment : canonical) + "/packages";
}

QList<QStringList> plainPipCommands(const Catalogue &catalogue, const Choice &choice,
                                    const InstallOptions &options)
{
    const QStringList install{"python3", "-m", "pip", "install", "--no-cache-dir"};
    const QString index = options.index.isEmpty() ? choice.stack.index : options.index;
    const QStringList base = baseRequirements(choice, choice.stack, choice.release);
    QList<QStringList> commands{install + QStringList{"--index-url", index} + base};
    if (choice.stack.isPreview)
        commands.last().append("--pre");
    for (const QString &id : choice.components) {
        const Offer *offer = catalogue.offer(id, choice.stack, choice.targets);
        if (!offer)
            continue;
        QStringList command = install;
        if (!offer->stackIndex.isEmpty())
            command += {offer->stackIndex == "only" ? QString("--index-url")
                                                    : QString("--extra-index-url"),
                        index};
        if (!offer->index.isEmpty())
            command += {"--extra-index-url", offer->index};
        // Naming torch or ROCm again keeps pip from replacing it.
        command += base.first();
        for (QString requirement : offer->requirements)
            command += requirement.replace("{devices}", deviceExtras(choice))
                           .replace("{rocm}", choice.stack.rocm);
        commands.append(command);
        if (!offer->afterwards.isEmpty())
            commands.append(offer->afterwards);
    }
    return commands;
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
