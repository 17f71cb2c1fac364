#include "wheelplan.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/plan/pythoninstaller.h"
#include "core/recipes/expand.h"
#include "core/secrets/secretaddress.h"
#include "core/store/setuppython.h"
#include "pythonenvironment.h"
#include "requirements.h"

#include <QFileInfo>
#include <QUrl>

namespace {

class WheelPlanner : private PlanInput
{
public:
    WheelPlanner(Plan &plan, const PlanInput &input)
        : PlanInput(input)
        , m_plan(plan)
    {
    }

    Result<SystemChanges> addEnvironment();
    void addBase();
    void addComponent(const Component &component, const Offer &offer);
    void describeActivation();

private:
    QString basePackage() const
    {
        return choice.hasPyTorch() ? QString("pytorch") : QString("rocm");
    }
    QList<std::pair<const Stack *, TorchRelease>> candidates() const;
    QString mirrorOr(const QString &index);

    Plan &m_plan;
};

Result<SystemChanges> WheelPlanner::addEnvironment()
{
    Setup &setup = m_plan.setup;
    if (!request.pythonEnvironment.isEmpty()) {
        setup.pythonEnvironment = absoluteUserPath(request.pythonEnvironment);
        return {};
    }
    const Result<EnvironmentRecipe> recipe = environmentRecipe(
        setup.prefix, machine, choice, installed.value_or(Setup()).pythonEnvironment);
    RETURN_ON_ERROR(recipe);
    setup.pythonEnvironment = recipe->folder;
    m_plan.packages.append(environmentPackage(setup, recipe->command));
    return recipe->needed;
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

QString WheelPlanner::mirrorOr(const QString &index)
{
    return request.index.isEmpty() ? index : hideSecrets(request.index, m_plan.secretAddresses);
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
                     + baseRequirements(catalogue, choice, *stack, release);
    }

    const Text title = choice.hasPyTorch() ? Text::tr("PyTorch and ROCm") : QString("ROCm");
    PlannedPackage package =
        installerPackage(basePackage(), title, m_plan.setup, machine, arguments);
    package.version = choice.hasPyTorch() ? choice.release.torch : choice.stack.rocm;
    package.needs = mapped(m_plan.packages, &PlannedPackage::name);
    package.expectedSeconds = double(choice.estimate.seconds.value_or(300));
    m_plan.packages.append(package);
}

void WheelPlanner::addComponent(const Component &component, const Offer &offer)
{
    QStringList arguments{"add"};
    if (!offer.stackIndex.isEmpty())
        arguments += {"--torch-index", offer.stackIndex};
    if (!offer.index.isEmpty())
        arguments += {"--extra-index", mirrorOr(offer.index)};
    for (const auto &[stack, release] : candidates()) {
        if (offer.isFor(*stack))
            arguments += {"--stack", stack->id};
    }
    PlannedPackage package = installerPackage(component.id, component.name, m_plan.setup, machine,
                                              arguments + requirementsOf(offer, choice));
    if (!offer.afterwards.isEmpty()) {
        QStringList afterwards = offer.afterwards;
        afterwards.first().prepend(m_plan.setup.pythonEnvironment + "/bin/");
        package.commands += {Phase::Install, mapped(afterwards, literal)};
    }
    package.needs = QStringList{basePackage()};
    for (const QString &need : component.needs) {
        if (findBy(m_plan.packages, &PlannedPackage::name, need))
            package.needs.append(need);
    }
    package.environment = offer.environment;
    package.expectedSeconds = 60;
    package.isOptional = true;
    m_plan.packages.append(package);
    if (!component.rocmFolder.isEmpty())
        m_plan.setup.rocmRoot = sitePackagesOf(m_plan.setup) + u'/' + component.rocmFolder;
}

void WheelPlanner::describeActivation()
{
    Setup &setup = m_plan.setup;
    setup.programFolders = QStringList{setup.pythonEnvironment + "/bin"};
    setup.libraryFolders = componentLibraryFolders(catalogue, choice, setup.pythonEnvironment);
    const bool isConda = setup.pythonEnvironment == setup.prefix + "/env"
                         || QFileInfo::exists(setup.pythonEnvironment + "/conda-meta");
    if (isConda)
        setup.environment.insert("PYTHONNOUSERSITE", "1"); // a torch in ~/.local would win
    else
        setup.environment.insert("VIRTUAL_ENV", setup.pythonEnvironment);

    // Our own environments also name the constraints in their pip.conf. Both tools split these
    // variables at spaces; only pip takes an address instead.
    const QString constraints = constraintsFile(setup.prefix);
    if (!request.pythonEnvironment.isEmpty())
        setup.environment.insert("PIP_CONSTRAINT",
                                 QUrl::fromLocalFile(constraints).toString(QUrl::FullyEncoded));
    if (!constraints.contains(u' '))
        setup.environment.insert("UV_CONSTRAINT", constraints);

    // A system ROCm named here would be mixed with the one inside the packages.
    setup.unsetVariables += {"PYTHONHOME", "ROCM_PATH", "HIP_PATH"};
}

} // namespace

Result<SystemChanges> addWheelPackages(Plan &plan, const PlanInput &input)
{
    const Choice &choice = input.choice;
    WheelPlanner planner(plan, input);
    const Result<SystemChanges> needed = planner.addEnvironment();
    RETURN_ON_ERROR(needed);
    planner.addBase();
    for (const QString &id : choice.components) {
        const Offer *offer = input.catalogue.offer(id, choice.stack, choice.targets);
        if (offer && offer->addOn.isEmpty())
            planner.addComponent(*input.catalogue.component(id), *offer);
    }
    planner.describeActivation();
    if (!choice.hasPyTorch())
        plan.setup.pytorch.clear();
    return needed;
}
