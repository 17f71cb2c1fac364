#pragma once

#include "core/machine/machine.h"
#include "core/plan/plan.h"

// A finished build as one file, for another machine. Both functions block.

enum class ExistingFile { Refused, BackedUp };
// Returns where the file that had this name is kept now; nothing if there was none.
Result<QString> exportBuild(const Setup &setup, const QString &file, ExistingFile existing);

struct ImportWishes
{
    QString prefix = {};      // empty for the one that it was built for
    QStringList targets = {}; // empty for those of this machine's GPUs
};
// Unpacks the file beside the cache, and fails with every reason why it does not fit this machine.
Result<Plan> planImport(const QString &file, const Machine &machine, const ImportWishes &wishes);
// For an import that is not carried out after all.
void discardImport(const Plan &plan);
