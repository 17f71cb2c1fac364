#pragma once

#include "core/catalogue/catalogue.h"
#include "core/machine/machine.h"
#include "core/store/manifest.h"
#include "core/store/setup.h"

// What a finished build asks of the machine that it runs on.
struct HostNeeds
{
    QString architecture;
    QMap<QString, QStringList> libraries; // by soname, each with the symbol versions needed of it
    QStringList cpuFeatures;
    QStringList pythons; // "python3.11"
};

// Reads every program and library of the packages. Blocks.
Result<HostNeeds> hostNeedsOf(const Setup &setup, const QList<Manifest> &packages);
// Each reason why the build would not work on this machine. Blocks.
QList<Text> misfits(const HostNeeds &needs, const Setup &setup, const Machine &machine);

// Without its workaround, and the variables that were chosen for this machine's GPUs and kernel.
Setup withoutThisMachine(const Catalogue &catalogue, Setup setup);
// With the variables that an install on the given machine would get, in place of another's.
Setup fittedTo(const Machine &machine, const Catalogue &catalogue, const Setup &setup);

QJsonObject toJson(const HostNeeds &needs);
HostNeeds hostNeedsFromJson(const QJsonObject &json);
