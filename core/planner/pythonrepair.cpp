#include "pythonrepair.h"

#include "core/advice/advise.h"
#include "core/base/lists.h"
#include "core/catalogue/cataloguestore.h"
#include "core/machine/detect.h"
#include "core/recipes/expand.h"
#include "core/routes/system/systemplan.h"
#include "core/routes/wheels/currentinstaller.h"
#include "core/routes/wheels/pythonenvironment.h"
#include "core/routes/wheels/wheelchanges.h"
#include "core/store/setuppython.h"
#include "maintenance.h"

#include <QFileInfo>

namespace {

// The same version if possible, because then every package in the environment can stay.
Result<Choice> choiceWithPython(const Catalogue &catalogue, const Machine &machine,
                                const Setup &setup)
{
    Wishes wishes = wishesForUpdate(catalogue, setup);
    wishes.stack = setup.stack;
    const Stack *stack = catalogue.stack(setup.stack);
    if (stack && findBy(stack->releases, &TorchRelease::torch, setup.pytorch))
        wishes.pytorch = setup.pytorch;
    if (findBy(machine.pythons.value_or(QList<Python>()), &Python::version, setup.python))
        wishes.python = setup.python;
    return advise(catalogue, machine, wishes)
        .and_then(withRecommendation)
        .map([](const Advice &advice) { return *advice.recommended; });
}

Result<Plan> wheelsOnAnotherPython(Plan plan)
{
    Setup &setup = plan.setup;
    if (!ownsItsEnvironment(setup))
        return failure(pythonIsGone(setup));
    // conda brings its own, and an environment that was merely deleted is made as before.
    const PlannedPackage *environment = findBy(plan.packages, &PlannedPackage::name, PythonPackage);
    const QStringList command = environment ? creationCommandOf(*environment) : QStringList();
    if (setup.pythonEnvironment != setup.prefix
        || (command.value(1) == "-m" && QFileInfo::exists(command.first())))
        return plan;
    const ActiveCatalogue active = activeCatalogue();
    Machine machine = detectMachine({}, active.catalogue);
    // It would put the environment into another folder.
    for (const QString &conda : QStringList{"micromamba", "mamba", "conda"})
        machine.tools.remove(conda);
    const Result<Setup> installed = loadSetup(setup.prefix);
    const Result<Choice> choice =
        choiceWithPython(active.catalogue, machine, installed.value_or(setup));
    RETURN_ON_ERROR(choice);
    const Result<EnvironmentRecipe> recipe = environmentRecipe(setup.prefix, machine, *choice);
    RETURN_ON_ERROR(recipe);

    const QString earlierSite = sitePackagesOf(setup);
    setup.python = choice->python.version;
    setup.libraryFolders.replaceInStrings(earlierSite, sitePackagesOf(setup));
    replaceEnvironmentPackage(plan, recipe->command);
    if (recipe->needed.isEmpty())
        return plan;
    if (!plan.systemChanges().isEmpty())
        plan.packages.removeFirst();
    RETURN_ON_ERROR(addSystemPackage(plan, machine, *choice, {}, recipe->needed));
    return plan;
}

// A build has its Python's version compiled in, so only another copy of that will do.
Result<Plan> buildOnAnotherPython(Plan plan)
{
    const PlannedPackage *environment = findBy(plan.packages, &PlannedPackage::name, PythonPackage);
    const QString gone = environment ? environment->sources.value(0).python : QString();
    if (!QFileInfo(gone).isAbsolute() || QFileInfo::exists(gone))
        return plan;
    const QList<Python> pythons =
        detectMachine({}, activeCatalogue().catalogue).pythons.value_or(QList<Python>());
    const auto python = std::ranges::find_if(pythons, [&](const Python &other) {
        return other.version == plan.setup.python && other.hasVenv;
    });
    if (python == pythons.end()) {
        return failure("python-missing",
                       Text::tr("%1 was built for Python %2, which is gone. Install that version "
                                "and repair again, or install into that folder again to build for "
                                "another.")
                           .arg(plan.setup.prefix, plan.setup.python));
    }
    for (PlannedPackage &package : plan.packages) {
        const QJsonObject before = packageJson(package);
        for (Source &source : package.sources)
            source.python.replace(gone, python->path);
        for (Command &command : package.commands)
            command.arguments.replaceInStrings(literal(gone), literal(python->path));
        for (QString &value : package.environment)
            value.replace(literal(gone), literal(python->path));
        if (packageJson(package) != before)
            package.key = digestOf({{"key", package.key}, {"python", python->path}});
    }
    return plan;
}

} // namespace

Result<Plan> withWorkingPython(Plan plan)
{
    if (hasItsPython(plan.setup))
        return plan;
    return plan.setup.route == Route::Wheels ? wheelsOnAnotherPython(plan)
                                             : buildOnAnotherPython(plan);
}

Result<Plan> withPythonRepairs(const Plan &plan)
{
    Result<Plan> repaired = withWorkingPython(withCurrentInstaller(plan));
    if (repaired && plan.setup.route == Route::Wheels) {
        repaired->changes.clear();
        listWheelChanges(*repaired);
    }
    return repaired;
}
