#include "planner.h"

#include "core/advice/advise.h"
#include "core/advice/gpuchoice.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/locations.h"
#include "core/base/words.h"
#include "core/machine/softwarescan.h"
#include "core/plan/estimates.h"
#include "core/routes/container/containercommands.h"
#include "core/routes/source/sourceplan.h"
#include "core/routes/system/systemplan.h"
#include "core/routes/wheels/wheelchanges.h"
#include "core/routes/wheels/wheelplan.h"
#include "core/store/secretaddress.h"
#include "core/store/timings.h"

#include <QDir>
#include <QUrl>

namespace {

// One folder has one name, whichever links lead to it.
QString canonical(const QString &typed)
{
    const QString path = absoluteUserPath(typed);
    const QString existing = nearestExistingPath(path);
    return QDir::cleanPath(QFileInfo(existing).canonicalFilePath() + u'/'
                           + path.sliced(existing.size()));
}

QString prefixFor(const Choice &choice, const InstallOptions &options)
{
    return canonical(options.prefix.isEmpty() ? defaultPrefix(choice) : options.prefix);
}

QString chosenStackOf(const Choice &choice)
{
    return QString(choice.stack.id + u' ' + choice.release.torch).trimmed();
}

Result<Plan> emptyPlan(const Machine &machine, const Choice &choice, const InstallOptions &options)
{
    Plan plan;
    Setup &setup = plan.setup;
    setup.prefix = prefixFor(choice, options);
    if (setup.prefix.contains(u':') || printable(setup.prefix).remove(u'\n') != setup.prefix) {
        return badInput(Text::tr("%1 cannot be used, because search paths cannot hold a colon or "
                                 "a control character.")
                            .arg(printable(setup.prefix)));
    }
    if (QString(setup.prefix + u'/').startsWith(canonical(Locations::cache()) + u'/')) {
        return badInput(
            Text::tr("%1 is inside the assistant's cache, which may be emptied at any time.")
                .arg(setup.prefix));
    }
    setup.stack = choice.stack.id;
    setup.chosenStack = chosenStackOf(choice);
    setup.route = choice.stack.route;
    setup.rocm = choice.stack.rocm;
    setup.pytorch = choice.release.torch;
    setup.python = choice.python.version;
    setup.targets = choice.targets;
    setup.components = choice.components;
    setup.environment = choice.environment;
    setup.unsetVariables = choice.unsetVariables;
    plan.workFolder = workFolderFor(setup.prefix);
    plan.jobs = options.jobs.value_or(defaultJobs(machine));
    plan.options = options.build;
    plan.estimate = choice.estimate;
    return plan;
}

// The stack's sizes hold for its own packages and sources only.
void reviseEstimate(Plan &plan, const InstallOptions &options)
{
    if (options.concernRecipes())
        plan.estimate = {};
    const Timings timings = Timings::load();
    double cpuSeconds = 0;
    const QStringList skipped = plan.skippedPackages();
    for (const PlannedPackage &package : std::as_const(plan.packages)) {
        if (!skipped.contains(package.name))
            cpuSeconds += timings.secondsFor(package.name, package.expectedSeconds);
    }
    plan.estimate.seconds = qint64(cpuSeconds / plan.jobs);
}

// Packages that are asked for by name decide what the setup has, whatever was advised.
void reviseComponents(Setup &setup, const Catalogue &catalogue, const Stack &stack,
                      const Selection &selection)
{
    setup.components.removeIf([&](const QString &id) { return !stack.provides.contains(id); });
    for (const Component &component : catalogue.components) {
        if (!component.isBuildOption && selection.contains(component.id))
            setup.components.append(component.id);
    }
    if (!setup.components.contains("torch")) {
        setup.pytorch.clear();
        setup.chosenStack = stack.id;
    }
}

// An environment's packages must suit one torch, and a repair runs only the latest plan.
Choice withInstalledComponents(Choice choice, const QString &prefix)
{
    const Result<Setup> installed = loadSetup(prefix);
    if (!installed || !installed->isFinished || installed->route != Route::Wheels)
        return choice;
    choice.components = installed->components + choice.components;
    choice.components.removeDuplicates();
    return choice;
}

Result<> checkBuildCanStart(const Plan &plan, const Machine &machine, const Choice &choice,
                            const InstallOptions &options)
{
    if (!plan.setup.pythonEnvironment.isEmpty() && choice.python.path.isEmpty()
        && machine.pythons) {
        return failure(
            "python-version-unsupported",
            Text::tr("This build needs Python %1. Install it, for example with “uv "
                     "python install %2”.")
                .arg(choice.release.python.minorVersions().join(", "), choice.python.version));
    }
    const QString base = options.base.isEmpty() ? choice.base : options.base;
    if (!base.isEmpty() && QString(plan.setup.prefix + u'/').startsWith(canonical(base) + u'/'))
        return badInput(Text::tr("A build cannot be installed into the ROCm that it builds on."));
    return {};
}

Result<Plan> planRecipes(const Catalogue &catalogue, const Machine &machine, const Choice &choice,
                         const InstallOptions &options)
{
    const Result<Selection> selection = resolveRecipes(choice, options);
    RETURN_ON_ERROR(selection);
    Result<Plan> plan = emptyPlan(machine, choice, options);
    RETURN_ON_ERROR(plan);
    RETURN_ON_ERROR(addSourcePackages(*plan, *selection));
    RETURN_ON_ERROR(checkBuildCanStart(*plan, machine, choice, options));
    if (!options.packages.isEmpty() && !choice.stack.rocm.isEmpty())
        reviseComponents(plan->setup, catalogue, choice.stack, *selection);
    RETURN_ON_ERROR(checkBuildOptions(*plan));
    reviseEstimate(*plan, options);
    assignKeys(*plan);
    RETURN_ON_ERROR(addSystemPackage(*plan, machine, choice, options, {}));
    return plan;
}

// A setup keeps the release that it stepped down to, so that would pass for the named one.
Result<> checkInstalledVersions(const Choice &choice, const QString &prefix)
{
    const Result<Setup> installed = loadSetup(prefix);
    if (!installed || !installed->isFinished || installed->route != Route::Wheels
        || installed->chosenStack != chosenStackOf(choice)
        || hasNamedVersions(choice, installed->rocm, installed->pytorch))
        return {};
    return failure("prefix-other-setup",
                   Text::tr("%1 holds %2, not the versions that you named. Choose another folder.")
                       .arg(prefix, installed->summary()));
}

// A component is added to a setup by naming it alone, which does not mean "without PyTorch".
Result<Advice> adviseForSetup(const Catalogue &catalogue, const Machine &machine,
                              const Wishes &wishes, const InstallOptions &options)
{
    if (wishes.components) {
        Wishes withTorch = wishes;
        withTorch.components->prepend("torch");
        const Result<Advice> advice = advise(catalogue, machine, withTorch);
        if (advice && advice->recommended) {
            const Result<Setup> installed = loadSetup(prefixFor(*advice->recommended, options));
            if (installed && installed->route == Route::Wheels
                && installed->components.contains("torch"))
                return advice;
        }
    }
    return advise(catalogue, machine, wishes).and_then(withRecommendation);
}

} // namespace

Result<> checkOptionsSuit(const Stack &stack, const InstallOptions &options)
{
    if (stack.route != Route::Source && options.concernRecipes()) {
        return badInput(
            Text::tr("Packages, recipes, local sources and a base are for source builds, which "
                     "%1 is not.")
                .arg(stack.id));
    }
    if (stack.route != Route::Wheels && !(options.index + options.pythonEnvironment).isEmpty()) {
        return badInput(
            Text::tr("An index or a Python environment is for wheels, which %1 does not use.")
                .arg(stack.id));
    }
    if (!options.pythonEnvironment.isEmpty())
        RETURN_ON_ERROR(pythonOfEnvironment(options.pythonEnvironment));
    const QUrl index(options.index);
    if (!options.index.isEmpty()
        && (!index.isValid() || !QStringList{"https", "http", "file"}.contains(index.scheme()))) {
        return badInput(Text::tr("“%1” is not an https, http or file address.")
                            .arg(withoutSecrets(options.index)));
    }
    if (stack.installer.isEmpty() && (options.usesDkms || !options.useCases.isEmpty()))
        return badInput(
            Text::tr("DKMS and use cases are for amdgpu-install, which %1 does not use.")
                .arg(stack.id));
    return {};
}

Result<QString> pythonOfEnvironment(const QString &typed)
{
    const QString folder = absoluteUserPath(typed);
    const QStringList sites = sitePackagesOf({}, folder);
    const bool isEnvironment =
        QFileInfo::exists(folder + "/pyvenv.cfg") || QFileInfo::exists(folder + "/conda-meta");
    if (!isEnvironment || sites.isEmpty() || !QFileInfo::exists(folder + "/bin/python")) {
        return badInput(
            Text::tr("%1 is not a virtual or conda environment with a Python in it.").arg(folder));
    }
    // conda also has a link called python3.1 beside python3.11.
    return QFileInfo(sites.first()).canonicalFilePath().section(u'/', -2, -2);
}

Result<> adoptEnvironmentsPython(Wishes &wishes, const InstallOptions &options)
{
    if (options.pythonEnvironment.isEmpty())
        return {};
    const Result<QString> python = pythonOfEnvironment(options.pythonEnvironment);
    RETURN_ON_ERROR(python);
    const QVersionNumber version = leadingVersion(QString(*python).remove("python"));
    if (!wishes.python.isEmpty()
        && !version.isPrefixOf(leadingVersion(wishes.python.toLower().remove("python")))) {
        return badInput(Text::tr("%1 has Python %2, not %3.")
                            .arg(options.pythonEnvironment, version.toString(), wishes.python));
    }
    wishes.python = version.toString();
    return {};
}

QString defaultPrefix(const Choice &choice)
{
    QStringList parts = QStringList{choice.stack.id} + choice.targets;
    if (choice.stack.releases.size() > 1
        && choice.release.torch != choice.stack.releases.first().torch)
        parts.insert(1, "torch" + choice.release.torch);
    return QDir::homePath() + "/rocm/" + parts.join(u'-');
}

Findings findingsOnOptions(const Catalogue &catalogue, const InstallOptions &options)
{
    return options.usesDkms ? Findings{catalogue.finding("dkms-chosen")} : Findings();
}

const Stack *sourceStack(const Catalogue &catalogue)
{
    const auto found = std::ranges::find_if(catalogue.stacks, [](const Stack &stack) {
        return stack.route == Route::Source && !stack.buildsOnInstalledRocm;
    });
    return found == catalogue.stacks.end() ? nullptr : &*found;
}

Result<Plan> planInstall(const Catalogue &catalogue, const Machine &machine, const Choice &choice,
                         const InstallOptions &options)
{
    RETURN_ON_ERROR(checkOptionsSuit(choice.stack, options));
    if (choice.stack.route == Route::Source)
        return planRecipes(catalogue, machine, choice, options);
    Result<Plan> plan = emptyPlan(machine, choice, options);
    RETURN_ON_ERROR(plan);
    RETURN_ON_ERROR(checkInstalledVersions(choice, plan->setup.prefix));
    if (choice.stack.route == Route::Container) {
        const auto commands = containerCommands(machine, choice.environment, choice.stack.image);
        const bool prefersPodman =
            machine.tools.contains("podman") && !machine.tools.contains("docker");
        plan->manualCommands = commands[prefersPodman ? 1 : 0].commands;
        return plan;
    }
    const Result<SystemChanges> needed =
        choice.stack.route == Route::Wheels
            ? addWheelPackages(*plan, catalogue, machine,
                               withInstalledComponents(choice, plan->setup.prefix), options)
            : changesForStack(catalogue, choice, options);
    RETURN_ON_ERROR(needed);
    RETURN_ON_ERROR(checkBuildOptions(*plan));
    if (const QString &root = choice.stack.root; !root.isEmpty()) {
        plan->setup.environment.insert("ROCM_PATH", root);
        plan->setup.programFolders.append(root + "/bin");
    }
    assignKeys(*plan);
    if (choice.stack.route == Route::Wheels && !machine.isRecording)
        listWheelChanges(*plan);
    RETURN_ON_ERROR(addSystemPackage(*plan, machine, choice, options, *needed));
    return plan;
}

Result<AdvisedPlan> adviseAndPlan(const Catalogue &catalogue, const Machine &machine, Wishes wishes,
                                  const InstallOptions &options)
{
    RETURN_ON_ERROR(adoptEnvironmentsPython(wishes, options));
    const Stack *stack =
        wishes.stack.isEmpty() ? sourceStack(catalogue) : catalogue.stack(wishes.stack);
    if (options.concernRecipes() && stack && stack->route == Route::Source) {
        wishes.stack = stack->id;
        const Result<bool> isAllOwn = usesOnlyOwnRecipes(*stack, options);
        RETURN_ON_ERROR(isAllOwn);
        if (*isAllOwn) {
            const auto gpuSets = candidateGpuSets(catalogue, machine, wishes);
            RETURN_ON_ERROR(gpuSets);
            Choice own;
            own.stack.id = "custom";
            own.stack.route = Route::Source;
            own.stack.recipes = stack->recipes;
            own.recipes = stack->packages;
            own.targets = mapped(gpuSets->value(0), &Gpu::target);
            own.targets.removeDuplicates();
            return planRecipes(catalogue, machine, own, options).map([](const Plan &plan) {
                return AdvisedPlan{plan, {}};
            });
        }
    }
    const Result<Advice> advice = adviseForSetup(catalogue, machine, wishes, options);
    RETURN_ON_ERROR(advice);
    const Findings findings = prioritised(advice->findings + findingsOnOptions(catalogue, options));
    return planInstall(catalogue, machine, *advice->recommended, options)
        .map([&](const Plan &plan) { return AdvisedPlan{plan, findings}; });
}
