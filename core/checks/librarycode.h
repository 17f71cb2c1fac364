#pragma once

#include "checkcontext.h"

#include "core/inspect/inspect.h"

// Whatever in the install holds GPU code, or may: its libraries and their Tensile folders.
QList<InspectedFile> gpuCodeOf(const InstallUnderTest &install);

// Whether programs fail where it has no code for their GPU.
bool isEssential(const InspectedFile &file);
QString nameOf(const InspectedFile &file);
QList<InspectedFile> withCoverage(const QList<InspectedFile> &files, const QString &targetId,
                                  GpuCode::Coverage wanted);
// Fills in {libraries} and {target}, unless the values do, and lists the files as evidence.
Finding findingAbout(const CheckContext &context, const QString &key,
                     const QList<InspectedFile> &files, Placeholders values = {});
