#pragma once

#include "command.h"

#include "core/plan/plan.h"

Options reviewOptions();

// Shows a plan, stops there for a dry run or an obstacle, asks for consent, and runs it.
Result<ExitStatus> reviewAndRun(const QCommandLineParser &parser, const Catalogue &catalogue,
                                const Machine &machine, const Plan &draft,
                                const Findings &advice = {});

void offerAlternative(const Catalogue &catalogue, const Machine &machine, const Setup &failed);
