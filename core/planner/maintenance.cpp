#include "maintenance.h"

#include "core/advice/advise.h"
#include "core/base/lists.h"
#include "core/run/runfolder.h"
#include "pythonrepair.h"
#include "restoring.h"

Result<Plan> planRepair(const QString &prefix)
{
    const Result<Plan> plan = RunFolder::forPrefix(prefix).loadPlan();
    if (!plan && plan.error().code == "bad-input")
        return badInput(
            Text::tr("The plan for %1 is lost. Install into that folder again.").arg(prefix));
    return plan.map(withEarlierInstalls).and_then(withPythonRepairs);
}

Wishes wishesForUpdate(const Catalogue &catalogue, const Setup &setup)
{
    Wishes wishes;
    wishes.targets = setup.targets;
    wishes.components = filtered(
        setup.components, [&](const QString &id) { return catalogue.component(id) != nullptr; });
    return wishes;
}

Result<std::optional<Choice>> findUpdate(const Catalogue &catalogue, const Machine &machine,
                                         const Setup &setup)
{
    if (setup.rocm.isEmpty())
        return badInput(
            Text::tr("%1 was built from your own recipes. Install them again to update it.")
                .arg(setup.prefix));
    const Result<Advice> advice = advise(catalogue, machine, wishesForUpdate(catalogue, setup));
    RETURN_ON_ERROR(advice);
    if (!advice->recommended)
        return std::nullopt;
    // An update keeps the route, and never loses a component.
    for (const Choice &choice : advice->choices()) {
        if (choice.stack.route != setup.route || choice.stack.isPreview
            || !choice.missingComponents.isEmpty())
            continue;
        const bool isNewer =
            std::pair(leadingVersion(choice.stack.rocm), leadingVersion(choice.release.torch))
            > std::pair(leadingVersion(setup.rocm), leadingVersion(setup.pytorch));
        return isNewer ? std::optional(choice) : std::nullopt;
    }
    return std::nullopt;
}

std::optional<Choice> nextAlternative(const Catalogue &catalogue, const Machine &machine,
                                      const Setup &failed)
{
    const Result<Advice> advice = advise(catalogue, machine, wishesForUpdate(catalogue, failed));
    if (failed.rocm.isEmpty() || !advice || !advice->recommended)
        return std::nullopt;
    const QList<Choice> all = advice->choices();
    const auto isFailed = [&](const Choice &choice) { return choice.stack.id == failed.stack; };
    // The installer has already tried the releases that a stack steps down to.
    QStringList tried;
    for (const Stack *stack = catalogue.stack(failed.stack); stack && !failed.isFinished;
         stack = catalogue.stack(stack->stepsDownTo))
        tried.append(stack->id);
    const auto position = std::ranges::find_if(all, isFailed);
    for (auto it = position == all.end() ? all.begin() : position + 1; it != all.end(); ++it) {
        if (!tried.contains(it->stack.id) && !it->missingComponents.contains("torch"))
            return *it;
    }
    return std::nullopt;
}
