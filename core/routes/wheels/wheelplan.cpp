#include "wheelplan.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/findings/rules.h"
#include "core/plan/pythoninstaller.h"
#include "core/recipes/expand.h"
#include "core/secrets/secretaddress.h"
#include "core/store/setuppython.h"
#include "core/store/wheelcache.h"
#include "pythonenvironment.h"
#include "requirements.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace {

class WheelPlanner : private PlanInput
{
public:
    WheelPlanner(Plan &plan, const PlanInput &input)
        : PlanInput(input)
        , m_plan(plan)
        , m_failingRocm(ruledOutRocm(catalogue, machine, choice.gpus, choice.stack))
    {
    }

    Result<SystemChanges> addEnvironment();
    void addBase();
    void addComponent(const Component &component, const Offer &offer);
    void describeActivation();
    void addRunTimeNeeds();
    void estimateFromCache();

private:
    QString basePackage() const
    {
        return choice.hasPyTorch() ? QString("pytorch") : QString("rocm");
    }
    QList<std::pair<const Stack *, TorchRelease>> candidates() const;
    QString mirrorOr(const QString &index);
    bool isKnownToFail(const QString &rocm) const
    {
        return std::ranges::any_of(m_failingRocm, [&](const VersionRange &range) {
            return range.contains(leadingVersion(rocm));
        });
    }

    Plan &m_plan;
    QList<VersionRange> m_failingRocm; // on this machine, so no install may move to them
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
        if (release != stack->releases.end() && !isKnownToFail(stack->rocm))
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
    if (!request.pythonEnvironment.isEmpty()) {
        for (const QString &assignment : assignmentsOf(choice.environment))
            arguments += {"--variable", assignment};
    }
    for (const VersionRange &range : std::as_const(m_failingRocm))
        arguments += {"--not-rocm", range.toSpecifier()};
    for (const auto &[stack, release] : candidates()) {
        arguments += QStringList{"--candidate", stack->id, stack->rocm, mirrorOr(stack->index)}
                     + baseRequirements(catalogue, choice, *stack, release);
    }

    const Text title = choice.hasPyTorch() ? Text::tr("PyTorch and ROCm") : QString("ROCm");
    PlannedPackage package = installerPackage(basePackage(), title, m_plan.setup, arguments);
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
    if (!offer.rocm.isEmpty())
        arguments += {"--unlisted-rocm", offer.rocm.toSpecifier()};
    for (const auto &[stack, release] : candidates()) {
        if (offer.isFor(*stack))
            arguments += {"--stack", stack->id};
    }
    PlannedPackage package = installerPackage(component.id, component.name, m_plan.setup,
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
    if (!component.rocmFolder.isEmpty()) {
        m_plan.setup.rocmRoot = sitePackagesOf(m_plan.setup) + u'/' + component.rocmFolder;
        // Older releases of PyTorch would build extensions against the part without the headers.
        for (const char *name : {"ROCM_HOME", "ROCM_PATH"})
            package.exports.insert(QLatin1StringView(name), "${rocm}");
    }
    m_plan.packages.append(package);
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
    // variables at spaces, so such a path is given as an address.
    const QString constraints = constraintsFile(setup.prefix);
    const QString address = QUrl::fromLocalFile(constraints).toString(QUrl::FullyEncoded);
    if (!request.pythonEnvironment.isEmpty())
        setup.environment.insert("PIP_CONSTRAINT", address);
    setup.environment.insert("UV_CONSTRAINT", constraints.contains(u' ') ? address : constraints);

    // A system ROCm named here would be mixed with the one inside the packages.
    setup.unsetVariables += {"PYTHONHOME", "ROCM_HOME", "ROCM_PATH", "HIP_PATH"};
}

void WheelPlanner::addRunTimeNeeds()
{
    // It keeps libraries where none of this would find them, and has a finding of its own.
    if (machine.distribution.id == "nixos")
        return;
    QStringList &needs = m_plan.runTimeNeeds;
    needs = QStringList{"libatomic", "libnuma-runtime"};
    if (choice.hasPyTorch())
        needs.append("c-compiler");
    // A Python from uv, conda or pyenv has its headers with it.
    const QString python =
        QFileInfo(m_plan.setup.pythonEnvironment + "/bin/python").canonicalFilePath();
    const bool isSystems = (python.isEmpty() ? choice.python.path : python).startsWith("/usr/bin/")
                           && m_plan.setup.pythonEnvironment != m_plan.setup.prefix + "/env";
    if (choice.hasPyTorch() && isSystems)
        needs.append("python-headers");
    if (!m_plan.setup.rocmRoot.isEmpty())
        needs.append("compiler");
}

void WheelPlanner::estimateFromCache()
{
    static const QRegularExpression target(R"(gfx[0-9a-f]+(?=-))");
    Estimate &estimate = m_plan.estimate;
    const qint64 download = estimate.downloadBytes.value_or(0);
    const qint64 cached = machine.isRecording ? 0 : cachedWheelBytes([this](const QString &file) {
        const QString version = file.section(u'-', 1, 1);
        const QString device = target.match(file).captured();
        const bool isOfRelease = file.startsWith("rocm_sdk")
                                     ? version == choice.stack.rocm
                                     : version.endsWith("rocm" + choice.stack.rocm);
        const bool isOtherTorch =
            file.startsWith("torch-") && !version.startsWith(choice.release.torch + u'+');
        return isOfRelease && !isOtherTorch
               && (device.isEmpty() || choice.codeTargets.contains(device));
    });
    if (cached == 0 || download == 0)
        return;
    const qint64 left = std::max<qint64>(0, download - cached);
    estimate = {left, estimate.diskBytes.value_or(download) - (download - left),
                estimate.seconds.value_or(0) * left / download};
    m_plan.notes.append(
        Text::tr("%1 of this release is already in the cache, and will not be downloaded again.")
            .arg(formatBytes(cached)));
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
    planner.addRunTimeNeeds();
    planner.estimateFromCache();
    if (!choice.hasPyTorch())
        plan.setup.pytorch.clear();
    return needed;
}
