#pragma once

#include "core/run/events.h"

#include "core/store/backup.h"

// How a run ends whose packages have come to these states. If it has succeeded, at least in part,
// the outcome holds the setup that is still to be finished.
RunChanged outcomeOf(const Plan &plan, const QList<PackageState> &states);
// Fails if the prefix has vanished since one of the finished packages went into it. Blocks.
Result<> confirmStillInstalled(const Plan &plan, const QList<PackageState> &states);
struct FinishedInstall
{
    RunChanged outcome;
    QList<Error> notices = {};
};
// Makes the setup usable and current, and clears the work away. Blocks.
Result<FinishedInstall> finishInstall(const Plan &plan, RunChanged outcome, const Backup &backup);
// Makes the finished setup the current one, and moves an update's projects to it. Answers with a
// notice if some had to stay.
Result<std::optional<Error>> promote(const Plan &plan, const Setup &setup);
