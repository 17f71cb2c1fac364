#pragma once

#include "core/routes/route.h"

// A third party's image, which the user starts with the command that the plan shows.
const Route &containerRoute();
