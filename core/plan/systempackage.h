#pragma once

#include "plan.h"

constexpr char SystemPackage[] = "system";

// The fixes for this machine's findings that root can apply.
SystemChanges fixesFor(const Machine &machine, const QList<Gpu> &gpus, bool raisesApuLimit);

// Puts a package with the changes in front of the plan. The others wait for it if it holds anything
// that they need. Their keys must have been assigned: the system's state is no part of those.
Result<> addSystemPackage(Plan &plan, const Machine &machine, const Choice &choice,
                          bool raisesApuLimit, SystemChanges needed);

// A run that only changes the system, and leaves no setup.
Plan planOfChanges(const SystemChanges &changes);
