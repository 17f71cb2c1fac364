#pragma once

#include "command.h"

#include "core/planner/planner.h"

Options reviewOptions();

// Has the goal planned for the machine, and shows the plan. Stops there for a dry run or an
// obstacle; otherwise asks for consent, and runs it.
Result<ExitStatus> reviewAndRun(const QCommandLineParser &parser, const Goal::Any &goal,
                                const Sysroot &root = {}, bool *wasCancelled = nullptr);

void offerAlternative(const Catalogue &catalogue, const Machine &machine, const Setup &failed);
