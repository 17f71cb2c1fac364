#pragma once

#include "core/routes/route.h"

// A build as the instructions of a Containerfile, with one layer for each package.
Result<QStringList> sourceImageLines(const PlanInput &input, ContainerExport &container);
