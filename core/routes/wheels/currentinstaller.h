#pragma once

#include "core/plan/plan.h"

// A plan of wheels carries its installer. This gives a stored one the scripts of this release, and
// leaves any other as it is. What the installer may replace stays as it was agreed.
Plan withCurrentInstaller(Plan plan);
