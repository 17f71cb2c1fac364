#pragma once

#include "core/model/packagemanager.h"

#include <QMap>

using PackagesByManager = QMap<PackageManager, QStringList>;

// The system packages that supply a program, header, library or CMake package; empty if unknown.
PackagesByManager suppliersOf(const QString &missing);
// Those with the standard C++ headers of a major version of GCC, which may be unknown.
PackagesByManager suppliersOfCxxHeaders(const QString &gcc);

// As a person would type it.
QString installCommand(PackageManager manager, const QStringList &packages);
