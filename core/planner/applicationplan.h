#pragma once

#include "core/routes/route.h"
#include "planner.h"

// What it takes to get the application: a change of a setup that suits it, or else a new one.
Result<Goal::Any> goalFor(const Goal::AddApplication &goal, const Catalogue &catalogue,
                          const Machine &machine);

// The recipes of the further back ends that suit the base, for the applications of an install.
QStringList backendRecipesFor(const PlanInput &input);
// Takes out of a plan the applications that are not to be installed anew: in a change all but those
// that it adds, otherwise those that are there.
void leaveApplicationsAlone(Plan &plan, const std::optional<Goal::Change> &change);
