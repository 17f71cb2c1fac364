#pragma once

#include "core/plan/installoptions.h"
#include "core/plan/plan.h"

constexpr char SystemPackage[] = "system";

// What a stack of the system route installs.
Result<SystemChanges> changesForStack(const Catalogue &catalogue, const Choice &choice,
                                      const InstallOptions &options);

// The fixes for this machine's findings that root can apply.
SystemChanges fixesFor(const Machine &machine, const QList<Gpu> &gpus, bool raisesApuLimit);

// Those too that an install never applies unasked.
SystemChanges allFixesFor(const Machine &machine);

// Puts a package with the changes in front of the plan. The others wait for it if it holds anything
// that they need. Their keys must have been assigned: the system's state is no part of those.
Result<> addSystemPackage(Plan &plan, const Machine &machine, const Choice &choice,
                          const InstallOptions &options, SystemChanges needed);

// A run that only changes the system, and leaves no setup.
Plan planOfChanges(const SystemChanges &changes);
