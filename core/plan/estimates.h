#pragma once

#include "choice.h"

Estimate estimateFor(const Choice &choice, const Machine &machine, double cpuMinutes);

// As many jobs as the machine has threads, unless its memory feeds fewer.
int defaultJobs(const Machine &machine);
