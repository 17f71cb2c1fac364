#include "wheelplan.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/recipes/expand.h"

#include <QFileInfo>
#include <QUrl>

namespace {

constexpr char PythonPackage[] = "python";
constexpr char TorchPackage[] = "pytorch";

QString deviceExtras(const Choice &choice)
{
    return mapped(choice.codeTargets,
                  [](const QString &target) -> QString { return "device-" + target; })
        .join(u',');
}

// Pinned with the local version, or pip would take a CUDA build with a higher number.
QStringList torchRequirements(const Choice &choice, const Stack &stack, const TorchRelease &release)
{
    QStringList requirements;
    const auto add = [&](const QString &name, const QString &version, bool takesExtras) {
        if (!choice.components.contains(name) && name != "torch")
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
    void addPyTorch();
    void addComponent(const Component &component, const Offer &offer);

private:
    Result<QStringList> creationCommand();
    QList<std::pair<const Stack *, TorchRelease>> candidates() const;
    QString indexOf(const Stack &stack) const;
    PlannedPackage scriptPackage(const QString &name, const Text &title,
                                 const QStringList &arguments) const;
};

Result<QStringList> WheelPlanner::creationCommand()
{
    const Python &python = choice.python;
    const QString prefix = plan.setup.prefix;
    const StringMap &tools = machine.tools;
    plan.setup.pythonEnvironment = prefix;
    if (python.hasVenv)
        return QStringList{python.path, "-m", "venv", prefix};
    if (tools.contains("uv")) {
        return QStringList{tools["uv"],
                           "venv",
                           "--seed",
                           "--allow-existing",
                           "--no-project",
                           "--python",
                           python.path.isEmpty() ? python.version : python.path,
                           prefix};
    }
    for (const QString &conda : QStringList{"micromamba", "mamba", "conda"}) {
        if (!tools.contains(conda))
            continue;
        // conda refuses a folder that already holds anything.
        plan.setup.pythonEnvironment = prefix + "/env";
        return QStringList{tools[conda],
                           "create",
                           "--yes",
                           "--override-channels",
                           "--channel",
                           "conda-forge",
                           "--prefix",
                           plan.setup.pythonEnvironment,
                           "python=" + python.version,
                           "pip"};
    }
    // Debian and Ubuntu keep the part of venv that installs pip in a package of its own.
    if (!python.path.isEmpty() && machine.distribution.packageManager == PackageManager::Apt)
        needed.append({Operation::InstallPackages, {"apt", "python" + python.version + "-venv"}});
    if (!python.path.isEmpty() || !machine.pythons) {
        const QString program = python.path.isEmpty() ? "python" + python.version : python.path;
        return QStringList{program, "-m", "venv", prefix};
    }
    return failure("python-version-unsupported",
                   Text::tr("These packages need Python %1. Install it, or install uv or conda, "
                            "which can fetch it.")
                       .arg(choice.release.python.minorVersions().join(", ")));
}

Result<> WheelPlanner::addEnvironment()
{
    if (!options.pythonEnvironment.isEmpty()) {
        plan.setup.pythonEnvironment = absoluteUserPath(options.pythonEnvironment);
        return {};
    }
    const Result<QStringList> command = creationCommand();
    RETURN_ON_ERROR(command);
    const QString programs = literal(plan.setup.pythonEnvironment) + "/bin";
    PlannedPackage package;
    package.name = QString(PythonPackage);
    package.title = Text::tr("Python environment");
    package.version = choice.python.version;
    package.commands = {
        {Phase::Install, mapped(*command, literal), {programs + "/python", programs + "/pip"}}};
    package.expectedSeconds = 5;
    package.installsInPlace = true;
    plan.packages.append(package);
    return {};
}

// The chosen release, then the newest one of each stack below it that runs on the same Python.
QList<std::pair<const Stack *, TorchRelease>> WheelPlanner::candidates() const
{
    QList<std::pair<const Stack *, TorchRelease>> list{{&choice.stack, choice.release}};
    for (const Stack *stack = catalogue.stack(choice.stack.stepsDownTo); stack;
         stack = catalogue.stack(stack->stepsDownTo)) {
        const auto release = std::ranges::find_if(stack->releases, [&](const TorchRelease &entry) {
            return entry.python.contains(leadingVersion(choice.python.version));
        });
        if (release != stack->releases.end())
            list.append({stack, *release});
    }
    return list;
}

QString WheelPlanner::indexOf(const Stack &stack) const
{
    return options.index.isEmpty() ? stack.index : options.index;
}

PlannedPackage WheelPlanner::scriptPackage(const QString &name, const Text &title,
                                           const QStringList &arguments) const
{
    PlannedPackage package;
    package.name = name;
    package.title = title;
    package.installsInPlace = true;
    for (const QString &file : entriesOf(":/wheels"))
        package.files.insert(file, readFile(":/wheels/" + file, 1 << 20).value());
    QStringList command{literal(plan.setup.pythonEnvironment) + "/bin/python",
                        "-E",
                        "-s",
                        "-B",
                        "-u",
                        "${files}/install_wheels.py",
                        "--records",
                        literal(recordFolder(plan.setup.prefix)),
                        "--work",
                        "${build}"};
    if (machine.tools.contains("uv"))
        command += {"--uv", literal(machine.tools["uv"])};
    package.commands = {{Phase::Install, command + mapped(arguments, literal)}};
    return package;
}

void WheelPlanner::addPyTorch()
{
    QStringList arguments{"torch"};
    if (choice.stack.hasDeviceExtras) {
        for (const QString &target : choice.codeTargets)
            arguments += {"--require", "amd-torch-device-" + target};
    }
    if (choice.stack.isPreview)
        arguments += "--pre";
    for (const auto &[stack, release] : candidates()) {
        arguments += QStringList{"--candidate", stack->id, stack->rocm, indexOf(*stack)}
                     + torchRequirements(choice, *stack, release);
    }
    PlannedPackage package =
        scriptPackage(QString(TorchPackage), Text::tr("PyTorch and ROCm"), arguments);
    package.version = choice.release.torch;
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
        arguments += {"--extra-index", options.index.isEmpty() ? offer.index : options.index};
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
    package.needs = QStringList{QString(TorchPackage)};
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
    planner.addPyTorch();
    for (const QString &id : choice.components) {
        if (const Offer *offer = catalogue.offer(id, choice.stack, choice.targets))
            planner.addComponent(*catalogue.component(id), *offer);
    }

    Setup &setup = plan.setup;
    setup.components = choice.components;
    if (!setup.components.contains("torch"))
        setup.components.prepend("torch");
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

QList<QStringList> plainPipCommands(const Catalogue &catalogue, const Choice &choice,
                                    const InstallOptions &options)
{
    const QStringList install{"python3", "-m", "pip", "install", "--no-cache-dir"};
    const QString index = options.index.isEmpty() ? choice.stack.index : options.index;
    const QStringList torch = torchRequirements(choice, choice.stack, choice.release);
    QList<QStringList> commands{install + QStringList{"--index-url", index} + torch};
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
        // Naming torch again keeps pip from replacing it.
        command += torch.first();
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
