#pragma once

#include "core/routes/route.h"

// The distribution's or AMD's packages. The setup's folder holds only the activation and add-ons.
const Route &systemRoute();
