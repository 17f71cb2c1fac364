#pragma once

#include "core/routes/route.h"

// AMD's or pytorch.org's Python packages, in an environment of the setup's or the user's.
const Route &wheelRoute();
