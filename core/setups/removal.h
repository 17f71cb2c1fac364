#pragma once

#include "core/store/filetree.h"

// What removing a setup would do. Nothing is changed by looking.
struct RemovalPlan
{
    QString prefix;
    QList<FileEntry> ours;
    QList<FileEntry> additions; // what the user put there, or changed
    QStringList topAdditions;   // the same, without what lies inside an added folder
    QStringList mountPoints;    // never entered, never removed
    QString keptEnvironment;    // the user's own, which the setup was installed into
    QStringList projects;       // environments that stop working without the setup

    qint64 freedBytes() const;
};

Result<RemovalPlan> planRemoval(const QString &prefix);
Result<> removeSetup(const RemovalPlan &plan, bool withAdditions);
