#pragma once

#include "core/plan/plan.h"
#include "core/store/backup.h"

// What a run would take away from a prefix, and whether the user has agreed to that. All block.
//
// A package that has never been built has no file list, so a plan cannot name all that is in its
// way. Such a package fails with "file-conflict", and the next plan names the files.

// The plan with its changes as the prefix is now, to be shown to the user.
Plan withChanges(Plan plan);
bool mayOverwrite(const Plan &plan, const QString &file);

// For a stored plan: false if by now it would take away something that it does not name.
bool namesAllChanges(const Plan &plan);

// Fails with "changes-not-agreed" if the plan does not name an activation script or a file of the
// virtual environment that the user has edited, and that the run would write.
Result<> checkOwnFilesMayBeWritten(const Plan &plan);
// The venv module overwrites these without asking.
Result<> backUpEditedVenvFiles(const Plan &plan, const Backup &backup);
