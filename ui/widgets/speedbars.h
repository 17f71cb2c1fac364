#pragma once

#include "parts.h"

#include "core/checks/checkhistory.h"
#include "core/checks/figure.h"

// A bar for each figure, with a mark where it stood before.
QWidget *makeSpeedBars(const Figures &figures);
// What changed since the run that this one is compared with.
Card *makeChangesCard(const RunRecord &record, RunKind kind);
