#pragma once

#include "core/base/result.h"
#include "core/model/packagemanager.h"
#include "core/model/python.h"

// Something that a build takes from the system. One of the three ways to look for it is set.
struct HostRequirement
{
    QString id;
    QString program;
    QStringList headers; // any of them
    QStringList files;   // any of them; a relative one is below the chosen Python's prefix
    QMap<PackageManager, QStringList> packages;

    bool isMet(const Python &python) const;
    QStringList packagesFor(PackageManager manager, const Python &python) const;
};

const QList<HostRequirement> &hostRequirements();
QList<HostRequirement> unmetRequirements(const QStringList &ids, const Python &python = {});
