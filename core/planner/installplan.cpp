#include "installplan.h"

#include "addonplan.h"
#include "applicationplan.h"
#include "core/advice/advise.h"
#include "core/advice/gpuchoice.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/locations.h"
#include "core/base/words.h"
#include "core/catalogue/addons.h"
#include "core/containers/contained.h"
#include "core/findings/apumemory.h"
#include "core/findings/driversettings.h"
#include "core/plan/estimates.h"
#include "core/plan/imagepackage.h"
#include "core/plan/systempackage.h"
#include "core/recipes/selection.h"
#include "core/secrets/secretaddress.h"
#include "environmentplan.h"
#include "requestrules.h"

namespace {

QString prefixFor(const Choice &choice, const Request &request)
{
    if (!request.prefix.isEmpty())
        return canonicalPrefix(request.prefix);
    return canonicalPrefix(request.pythonEnvironment.isEmpty()
                               ? defaultPrefix(choice)
                               : prefixForEnvironment(choice, request.pythonEnvironment));
}

Result<> checkPrefix(const QString &prefix)
{
    if (prefix.contains(u':') || printable(prefix).remove(u'\n') != prefix) {
        return badInput(Text::tr("%1 cannot be used, because search paths cannot contain a colon "
                                 "or a control character.")
                            .arg(printable(prefix)));
    }
    if (QString(prefix + u'/').startsWith(canonicalPrefix(Locations::cache()) + u'/')) {
        return badInput(
            Text::tr("%1 is inside the assistant's cache, which may be emptied at any time.")
                .arg(prefix));
    }
    return {};
}

// What a setup has been asked for, once this install has added to it.
Request combined(const Request &earlier, Request request, const Catalogue &catalogue)
{
    const QStringList defaults = catalogue.defaultComponents();
    if (earlier.components || request.components)
        request.components =
            united(earlier.components.value_or(defaults), request.components.value_or(defaults));
    request.addOns = united(earlier.addOns, request.addOns);
    request.recipeFolders = united(earlier.recipeFolders, request.recipeFolders);
    // Once a stack's whole list is installed, named packages are on top of it.
    const bool hasWholeList = earlier.packages.isEmpty() || request.packages.isEmpty();
    const QStringList packages = united(earlier.packages, std::exchange(request.packages, {}));
    QStringList &list = hasWholeList ? request.addOns : request.packages;
    list = united(list, packages);
    if (request.base.isEmpty())
        request.base = earlier.base;
    return request;
}

Container containerFor(const PlanInput &input)
{
    Container container = input.installed.value_or(Setup()).container.value_or(Container());
    if (container.image != input.choice.image)
        container = {.engine = {}, .image = input.choice.image};
    container.engine = engineFor(input.machine, container.engine);
    return container;
}

Plan emptyPlan(const QString &prefix, const PlanInput &input)
{
    const Choice &choice = input.choice;
    const Request stored = storedForm(input.request);
    Plan plan;
    plan.setup = {.prefix = prefix,
                  .request = input.installed
                                 ? combined(input.installed->request, stored, input.catalogue)
                                 : stored,
                  .route = choice.stack.route,
                  .channel = choice.stack.channel,
                  .stack = choice.stack.id,
                  .chosenStack = choice.id(),
                  .rocm = choice.stack.rocm,
                  .pytorch = choice.release.torch,
                  .python = choice.python.version,
                  .targets = choice.targets,
                  .components = choice.components,
                  .environment = choice.environment,
                  .unsetVariables = choice.unsetVariables};
    if (!choice.image.isEmpty())
        plan.setup.container = containerFor(input);
    plan.workFolder = workFolderFor(prefix);
    plan.jobs = input.request.jobs.value_or(defaultJobs(input.machine));
    plan.options = input.request.build;
    plan.estimate = choice.estimate;
    return plan;
}

Result<> checkCanOnlyDownload(const Plan &plan, const PlanInput &input)
{
    if (!plan.options.downloadsOnly)
        return {};
    if (!routeOf(plan.setup).can(Capability::UseIndex) || plan.has(PlannedPackage::Kind::Build)
        || plan.has(PlannedPackage::Kind::Application))
        return badInput(Text::tr("Only wheels can be downloaded without installing them. A build "
                                 "can fetch all of its sources first, with --download-first."));
    if (input.installed || !input.request.pythonEnvironment.isEmpty())
        return badInput(Text::tr("Downloading without installing needs a separate folder with "
                                 "nothing installed in it."));
    return {};
}

// The index may have a release that is later than all in the catalogue. The installer finds out.
void admitNamedRelease(Catalogue &catalogue, const Request &request)
{
    const auto isOfIndex = [](const Stack &stack) {
        return stack.hasDeviceExtras && !stack.isPreview;
    };
    const Stack *newest = findBy(catalogue.stacks, isOfIndex, true);
    const auto has = [&](const Stack &stack) { return versionMatches(request.rocm, stack.rocm); };
    QVersionNumber rocm = leadingVersion(request.rocm);
    if (!newest || !request.stack.isEmpty() || rocm.toString() != request.rocm
        || rocm <= leadingVersion(newest->rocm) || std::ranges::any_of(catalogue.stacks, has))
        return;
    rocm = QVersionNumber(rocm.majorVersion(), rocm.minorVersion(), rocm.microVersion());
    const Stack like = *newest;
    catalogue.addRelease(like.channel, rocm.toString(),
                         {.torch = request.pytorch, .python = like.python}, like.targets.keys());
}

Result<Proposal> planChoice(AdvisedRequest advised, const Machine &machine,
                            const std::optional<Goal::Change> &change)
{
    const QStringList dropped = change ? change->removed : QStringList();
    Choice &choice = advised.choice;
    const Route &route = routeOf(choice.stack);
    const QString prefix = prefixFor(choice, advised.request);
    RETURN_ON_ERROR(checkPrefix(prefix));
    PlanInput input{advised.catalogue, machine, choice, advised.request};
    if (const Result<Setup> setup = loadSetup(prefix);
        setup && setup->isFinished && setup->route == route.id())
        input.installed = *setup;
    if (input.installed && route.can(Capability::KeepsComponents))
        choice.components =
            united(without(input.installed->components, dropped), choice.components);

    Plan plan = emptyPlan(prefix, input);
    advised.request.addOns += backendRecipesFor(input);
    const Result<SystemChanges> needed = route.planBase(plan, input);
    RETURN_ON_ERROR(needed);
    if (!route.can(Capability::Build))
        RETURN_ON_ERROR(addAddOnPackages(plan, input));
    leaveApplicationsAlone(plan, change);
    RETURN_ON_ERROR(checkCanOnlyDownload(plan, input));
    if (plan.setup.container) {
        moveHostNeedsToImage(plan, choice.python);
        plan.notes.append(
            Text::tr("The container can see only %1 and the folders that you share with it. Those, "
                     "and its own home folder, are kept when it stops.")
                .arg(withTilde(projectFolder())));
    }
    assignKeys(plan);
    addImagePackage(plan, machine);
    const Result<SystemChanges> memory =
        changesFor(advised.request.apuMemory, advised.catalogue, machine, plan.notes);
    RETURN_ON_ERROR(memory);
    plan.notes += notesOnSettings(*memory, advised.catalogue, machine);
    RETURN_ON_ERROR(addSystemPackage(plan, machine, choice, *memory, *needed));
    RETURN_ON_ERROR(checkBuildOptions(plan));
    return Proposal{plan, advised.findings};
}

// A build of nothing but applications and the user's own recipes has no ROCm, and needs no advice
// and no GPU.
Result<std::optional<Choice>> choiceOfOwnRecipes(const Request &request, const Catalogue &catalogue,
                                                 const Machine &machine)
{
    const Stack *stack = catalogue.stack(impliedStack(request, catalogue));
    if (!stack || !routeOf(*stack).can(Capability::Build) || !request.namesRecipes()
        || !request.base.isEmpty())
        return std::nullopt;
    const Result<Selection> selection =
        recipesFor(request, catalogue).and_then([&](const RecipeBook &book) {
            return selectRecipes(
                book, request.packages.isEmpty() ? stack->packages : request.packages, {});
        });
    RETURN_ON_ERROR(selection);
    if (std::ranges::any_of(selection->recipes, &Recipe::isOfRocm))
        return std::nullopt;
    RETURN_ON_ERROR(checkOptionsSuit(*stack, request));

    const auto gpuSets = candidateGpuSets(catalogue, machine, request);
    RETURN_ON_ERROR(gpuSets);
    Choice own;
    own.stack.id = "custom";
    own.stack.route = stack->route;
    own.stack.recipes = stack->recipes;
    own.stack.image = stack->image;
    own.stack.imagePython = stack->imagePython;
    if (const Objection objection = routeOf(*stack).choosePlace(own, machine, request))
        return badInput(*objection);
    if (!own.image.isEmpty())
        own.python = stack->imagePython;
    own.recipes = stack->packages;
    own.components =
        mapped(filtered(selection->recipes, std::mem_fn(&Recipe::isApplication)), &Recipe::name);
    own.targets = united(mapped(gpuSets->value(0), &Gpu::target), {});
    return own;
}

// On a base that is not built, the named packages go on top, and bring the components they need.
Result<> turnPackagesIntoAddOns(Request &request, const Catalogue &catalogue)
{
    const Stack *stack = catalogue.stack(request.stack);
    if (stack
        && (routeOf(*stack).can(Capability::Build) || !routeOf(*stack).can(Capability::TakeAddOns)))
        return {};
    request.addOns = united(request.addOns, std::exchange(request.packages, {}));
    if (request.addOns.isEmpty())
        return {};
    const Result<RecipeBook> book = recipesFor(request, catalogue);
    RETURN_ON_ERROR(book);
    request.components = united(request.components.value_or(catalogue.defaultComponents()),
                                baseNeedsOf(request.addOns, *book, catalogue).components);
    return {};
}

// A component is added to a setup by naming it alone, which does not mean "without PyTorch".
Result<Advice> adviseForSetup(const Request &request, const Catalogue &catalogue,
                              const Machine &machine)
{
    if (request.components && !request.components->contains("torch")) {
        Request withTorch = request;
        withTorch.components->prepend("torch");
        const Result<Advice> advice = advise(catalogue, machine, withTorch);
        if (advice && advice->recommended) {
            const Result<Setup> installed = loadSetup(prefixFor(*advice->recommended, request));
            if (installed && routeOf(*installed).can(Capability::KeepsComponents)
                && installed->components.contains("torch"))
                return advice;
        }
    }
    return advise(catalogue, machine, request).and_then(withRecommendation);
}

} // namespace

Result<AdvisedRequest> adviseOn(Request request, const Catalogue &catalogue, const Machine &machine)
{
    RETURN_ON_ERROR(adoptEnvironmentsPython(request));
    request.stack = impliedStack(request, catalogue);
    Result<Catalogue> extended = catalogueFor(request, catalogue);
    RETURN_ON_ERROR(extended);
    admitNamedRelease(*extended, request);
    RETURN_ON_ERROR(turnPackagesIntoAddOns(request, *extended));
    RETURN_ON_ERROR(fitToEnvironment(request, *extended, machine));
    const Result<Advice> advice = adviseForSetup(request, *extended, machine);
    RETURN_ON_ERROR(advice);
    RETURN_ON_ERROR(checkOptionsSuit(advice->recommended->stack, request));
    return AdvisedRequest{*extended, request, *advice->recommended,
                          prioritised(advice->findings + findingsOnOptions(catalogue, request))};
}

Result<Proposal> planInstall(const Request &request, const Catalogue &catalogue,
                             const Machine &machine, const std::optional<Goal::Change> &change)
{
    const Result<std::optional<Choice>> own = choiceOfOwnRecipes(request, catalogue, machine);
    RETURN_ON_ERROR(own);
    if (*own)
        return planChoice({catalogue, request, **own, {}}, machine, change);
    return adviseOn(request, catalogue, machine).and_then([&](const AdvisedRequest &advised) {
        return planChoice(advised, machine, change);
    });
}

Request storedForm(Request request)
{
    request.recipeFolders = mapped(request.recipeFolders, absoluteUserPath);
    for (QString &file : request.localSources)
        file = absoluteUserPath(file);
    for (QString *path : {&request.base, &request.pythonEnvironment}) {
        if (!path->isEmpty())
            *path = absoluteUserPath(*path);
    }
    request.index = withoutSecrets(request.index);
    return request;
}
