#pragma once

#include "core/plan/plan.h"

// Adds what a plan's installer steps would replace of the user's packages and files, and tells the
// installer that this is all that it may. It comes after the keys, since the same install can meet
// other things in its way each time. Reads the environment, and so blocks.
void listEnvironmentChanges(Plan &plan);
