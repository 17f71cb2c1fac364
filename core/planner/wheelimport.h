#pragma once

#include "core/store/wheelrecord.h"
#include "planner.h"

// An ordinary install of the exported release, whose installer is handed the wheels in the folder.
// The record has to be well formed.
Result<Plan> planWheelImport(const Setup &exported, const WheelRecord &record,
                             const Goal::Import &goal, const Catalogue &catalogue,
                             const Machine &machine);

// Whether the record's names are safe as paths and in a lock, and the folder has its very wheels.
bool holdsItsWheels(const QString &folder, const Setup &exported, const WheelRecord &record);
