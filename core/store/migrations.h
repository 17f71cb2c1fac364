#pragma once

#include "manifest.h"
#include "wheelrecord.h"

// Turns a setup's records from release 0.1.0 into today's. Each function is called where its file
// is read, so the rest of the code knows only today's form. Reading changes nothing on the disk:
// the new form is saved with the next write. The plan's migration is in core/plan.

// Wherever a setup is written down: in its own file, a plan, a journal or an export.
QJsonObject migratedSetup(QJsonObject json);
// For its own file, where the files beside it tell more of what was asked for.
QJsonObject migratedSetupFile(const QJsonObject &json);

// For a manifest that does not say whether it is of an in-place step.
Manifest migratedManifest(const QString &prefix, Manifest manifest);

// For a setup that has no such record.
WheelRecord migratedWheelRecord(const QString &prefix);
// The installer reads the file itself, so this saves it before the installer runs.
Result<> saveMigratedWheelRecord(const QString &prefix);

// It did not record whether the user had named an index.
bool isMirror(const QString &index);
