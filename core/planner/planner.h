#pragma once

#include "core/plan/installoptions.h"
#include "core/plan/plan.h"

// Reads recipes and the user's local sources, but needs no network and changes nothing.
Result<Plan> planInstall(const Catalogue &catalogue, const Machine &machine, const Choice &choice,
                         const InstallOptions &options);

// The same from wishes: takes the recommended choice. The user's own recipes need no GPU.
struct AdvisedPlan
{
    Plan plan;
    Findings findings;
};
Result<AdvisedPlan> adviseAndPlan(const Catalogue &catalogue, const Machine &machine, Wishes wishes,
                                  const InstallOptions &options);

// An existing environment has its Python already, and the choice has to go by that.
Result<QString> pythonOfEnvironment(const QString &typed);
Result<> adoptEnvironmentsPython(Wishes &wishes, const InstallOptions &options);
// Fails for an option that the stack would ignore, or that cannot be used.
Result<> checkOptionsSuit(const Stack &stack, const InstallOptions &options);
Findings findingsOnOptions(const Catalogue &catalogue, const InstallOptions &options);
QString defaultPrefix(const Choice &choice);
const Stack *sourceStack(const Catalogue &catalogue);
