#include "finishinstall.h"

#include "applicationinstall.h"
#include "core/base/files.h"
#include "core/plan/runtimeneeds.h"
#include "core/projects/projects.h"
#include "core/store/packagehistory.h"
#include "core/store/prefixmerge.h"
#include "core/store/setuplifecycle.h"

RunChanged outcomeOf(const Plan &plan, const QList<PackageState> &states)
{
    Setup setup = plan.setup;
    RunPhase phase = RunPhase::Succeeded;
    for (qsizetype index = 0; index < plan.packages.size(); ++index) {
        const PlannedPackage &package = plan.packages[index];
        if (states[index] == PackageState::Done)
            continue;
        if (states[index] != PackageState::Skipped && !package.isOptional)
            return {RunPhase::Failed};
        if (states[index] != PackageState::Skipped)
            phase = RunPhase::Partial;
        setup.components.removeAll(package.name);
    }
    if (states.contains(PackageState::Skipped) && !states.contains(PackageState::Done))
        return {RunPhase::Cancelled};
    // Without a prefix, the run only changed the system.
    return {phase, {}, setup.prefix.isEmpty() ? std::nullopt : std::optional(setup)};
}

Result<> confirmStillInstalled(const Plan &plan, const QList<PackageState> &states)
{
    for (qsizetype index = 0; index < plan.packages.size(); ++index) {
        const PlannedPackage &package = plan.packages[index];
        if (states[index] != PackageState::Done || !package.isMerged()
            || hasManifest(plan.setup.prefix, package.name)) {
            continue;
        }
        return failure("file-error", Text::tr("The files of %1 were removed during the install. "
                                              "Start it again to bring them back from the cache.")
                                         .arg(package.name));
    }
    return {};
}

Result<FinishedInstall> finishInstall(const Plan &plan, RunChanged outcome, const Backup &backup)
{
    Setup &setup = *outcome.setup;
    if (plan.options.downloadsOnly) {
        RETURN_ON_ERROR(recordDownloadedSetup(setup));
        RETURN_ON_ERROR(removeTree(plan.workFolder));
        return FinishedInstall{outcome, {}};
    }
    const QStringList unmet = unmetRunTimeNeeds(plan);
    makeDoWithout(unmet, setup);
    const PackageHistory history(setup.prefix);
    for (const QString &name : plan.restoration.value_or(Restoration()).removals) {
        RETURN_ON_ERROR(removeApplication(setup.prefix, name, backup));
        RETURN_ON_ERROR(backUpUnlessArchived(setup.prefix, name, backup));
        RETURN_ON_ERROR(removeFromPrefix(setup.prefix, name));
        RETURN_ON_ERROR(history.add(Manifest{name, {}, {}, {}, {}}));
    }
    RETURN_ON_ERROR(
        finishSetup(setup, plan.restoration ? EarlierParts::Replaced : EarlierParts::Kept, backup));
    RETURN_ON_ERROR(history.add(setup));
    RETURN_ON_ERROR(switchToNewApplications(plan, backup));
    if (outcome.phase == RunPhase::Succeeded)
        RETURN_ON_ERROR(removeTree(plan.workFolder));

    FinishedInstall finished{outcome, {}};
    if (const std::optional<Error> lost = whatIsLostWithout(unmet))
        finished.notices.append(*lost);
    return finished;
}

Result<std::optional<Error>> promote(const Plan &plan, const Setup &setup)
{
    RETURN_ON_ERROR(makeCurrent(setup.prefix));
    QStringList reasons;
    for (const QString &project : plan.projects) {
        if (const Result<> taken = takeOverProject(setup, project); !taken)
            reasons.append(taken.error().message.english());
    }
    if (reasons.isEmpty())
        return std::nullopt;
    return Error{NotCarriedCode, Text::tr("Some of your projects stay on the earlier setup."),
                 reasons};
}
