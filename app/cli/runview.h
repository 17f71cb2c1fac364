#pragma once

#include "core/run/runfolder.h"

// Each shows a run until it ends: as bars on a terminal, else as a line or a JSON document for each
// event.

// Starts the plan, or joins the run that is carrying it out. Interrupting cancels it.
RunPhase runAndShow(Plan plan, bool asJson);
// Interrupting leaves the run going.
RunPhase watchRun(const RunFolder &folder, bool asJson);

// A run as it stands.
void printRunState(const RunState &state, qint64 nowMs);
