#include "wizardstate.h"

#include "core/advice/advise.h"
#include "core/base/background.h"
#include "core/findings/machinefindings.h"
#include "core/machine/detect.h"
#include "core/planner/maintenance.h"
#include "core/planner/planner.h"
#include "core/setups/transfer.h"

WizardState::WizardState(const Sysroot &root, const Wishes &wishes, const InstallOptions &options)
    : options(options)
    , m_root(root)
    , m_wishes(wishes)
    , m_stack(std::exchange(m_wishes.stack, {}))
    , m_isStackNamed(!m_stack.isEmpty())
{
    // A folder that is no environment is reported on Review.
    std::ignore = adoptEnvironmentsPython(m_wishes, options);
}

WizardState::~WizardState()
{
    setFixedPlan({});
}

void WizardState::detect()
{
    const auto look = [root = m_root] {
        const ActiveCatalogue active = ::activeCatalogue();
        return std::pair(active, detectMachine(root, active.catalogue));
    };
    inBackground(this, look, [this](const std::pair<ActiveCatalogue, Machine> &found) {
        const bool isSameCatalogue = found.first.text == m_active.text;
        std::tie(m_active, m_machine) = found;
        // Free space changes all the time, and matters only through its findings.
        QJsonObject facts = toJson(*m_machine);
        facts.insert("disk", toJsonArray(machineFindings()).size());
        if (std::exchange(m_shownFacts, facts) == facts && isSameCatalogue)
            return;
        if (!isSameCatalogue)
            m_advice = {};
        if (m_stack.isEmpty() && options.concernRecipes() && sourceStack(catalogue()))
            m_stack = sourceStack(catalogue())->id;
        readvise();
        emit machineChanged();
    });
}

Findings WizardState::machineFindings() const
{
    return m_machine ? ::machineFindings(catalogue(), *m_machine) + m_active.findings : Findings();
}

void WizardState::setWishes(const Wishes &wishes)
{
    m_wishes = wishes;
    readvise();
}

void WizardState::readvise()
{
    if (!m_machine)
        return;
    const Result<Advice> advice = advise(catalogue(), *m_machine, m_wishes);
    m_wishError = advice ? std::nullopt : std::optional(advice.error());
    if (advice)
        m_advice = *advice;
    if (advice && m_isStackNamed) {
        if (const Result<> admitted = admitNamedStack(); !admitted)
            m_wishError = admitted.error();
    }
    emit adviceChanged();
}

// A stack that is asked for by name can be had even where the advice would rule it out.
Result<> WizardState::admitNamedStack()
{
    Wishes wishes = m_wishes;
    wishes.stack = m_stack;
    const Result<Advice> named = advise(catalogue(), *m_machine, wishes);
    RETURN_ON_ERROR(named);
    const auto isNamed = [this](const Rejection &rejection) { return rejection.stack == m_stack; };
    if (named->recommended && m_advice.rejected.removeIf(isNamed) > 0)
        m_advice.alternatives.append(*named->recommended);
    return {};
}

void WizardState::chooseStack(const QString &id)
{
    m_stack = id;
    if (std::exchange(m_isStackNamed, false) && m_wishError)
        QMetaObject::invokeMethod(this, &WizardState::readvise, Qt::QueuedConnection);
}

std::optional<Choice> WizardState::choice() const
{
    for (const Choice &choice : m_advice.alternatives) {
        if (choice.stack.id == m_stack)
            return choice;
    }
    if (m_isStackNamed && m_advice.recommended && m_advice.recommended->stack.id != m_stack)
        return std::nullopt;
    return m_advice.recommended;
}

void WizardState::adopt(const Choice &choice, const Setup &setup)
{
    chooseStack(choice.stack.id);
    setFixedPlan({});
    options.prefix.clear();
    options.pythonEnvironment.clear();
    setWishes(wishesForUpdate(catalogue(), setup));
}

void WizardState::setFixedPlan(const std::optional<Plan> &plan)
{
    if (m_fixedPlan && !m_fixedPlanWasStarted)
        std::ignore = QtConcurrent::run(discardImport, *m_fixedPlan);
    m_fixedPlan = plan;
    m_fixedPlanWasStarted = false;
}

void WizardState::startRun(const Plan &plan)
{
    m_fixedPlanWasStarted = true;
    Plan askingPolkit = plan;
    askingPolkit.elevation = Elevation::Polkit;
    replaceRun();
    m_run->start(askingPolkit);
}

void WizardState::attachRun(const RunFolder &folder)
{
    replaceRun();
    m_run->attach(folder);
}

void WizardState::replaceRun()
{
    if (m_run) {
        m_run->disconnect();
        m_run->deleteLater();
    }
    m_run = new RunClient(this);
    connect(m_run, &RunClient::finished, this, &WizardState::detect);
    emit runChanged();
}
