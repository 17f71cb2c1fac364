#pragma once

#include "core/machine/machine.h"

// Every fix for this machine that root can apply, also those that an install never applies unasked.
SystemChanges allFixesFor(const Machine &machine);
