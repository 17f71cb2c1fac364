#pragma once

#include "core/routes/route.h"

// A build from recipes: of all ROCm, or of what an installed one lacks.
const Route &sourceRoute();
