#pragma once

#include "installedwheels.h"

// The installer moves what it replaces in a Python environment to a backup, and writes a journal
// there. See resources/wheels/transaction.py.

QString environmentBackupFolder(const QString &environment);
// The installs that have not been taken back, the oldest first.
QList<QJsonObject> journalsOf(const QString &environment);

// An install that was cut off is taken back before the next one. A plan has to count on that.
// The folder that has its files until then; empty if there is none.
QString filesOfCutInstall(const QString &environment);
QList<InstalledWheel> wheelsOnceRestored(const QString &environment);
