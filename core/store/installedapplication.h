#pragma once

#include "backup.h"
#include "core/recipes/application.h"
#include "manifest.h"
#include "setup.h"

// Each install of an application has a numbered folder in its setup, "apps/ID/NUMBER", with one
// folder for each of its packages and, if it needs one, a Python environment. An update makes the
// next, and the one before is kept to go back to. Nothing of the user's is meant to be in there.

struct ApplicationRecord
{
    int current = 0; // none is 0
    int previous = 0;
    int latest = 0; // that has ever been current
};

struct ApplicationFolder
{
    QString prefix;
    QString id;
    int number = 0;

    static ApplicationFolder fromPath(const QString &path);

    QString relativePath() const { return QString("apps/%1/%2").arg(id).arg(number); }
    QString path() const { return prefix + u'/' + relativePath(); }
    QString environment() const { return path() + "/env"; }
    QString descriptionFile() const { return recordFolder(path()) + "/application.json"; }
    QString manifestOf(const QString &package) const;
};

struct InstalledApplication : Application
{
    Setup setup;
    ApplicationFolder folder;
    bool hasEnvironment = false;

    // Only a quick look, since plug-ins are free to change its packages.
    bool isDamaged() const;
};

// All of these block.

ApplicationRecord loadApplicationRecord(const QString &prefix, const QString &id);
ApplicationFolder nextApplicationFolder(const QString &prefix, const QString &id);
QStringList applicationsIn(const QString &prefix);
Result<InstalledApplication> loadApplication(const ApplicationFolder &folder);
// The current one first.
QStringList setupsHaving(const QString &id);
// The named setup; else the current one, or any other that has it. Empty if there is none.
QString setupHaving(const QString &id, const QString &prefix = {});
Result<InstalledApplication> findApplication(const QString &id, const QString &prefix = {});

// Makes it the one that is used, and deletes the one before the last.
Result<> makeCurrent(const ApplicationFolder &folder, const Backup &backup);
// Going back twice returns to the later one.
Result<> rollBackApplication(const QString &id, const QString &prefix = {});
// These delete what the manifests list, and move whatever else is there to the backup.
Result<> removeApplicationFolder(const ApplicationFolder &folder, const Backup &backup);
Result<> removeApplication(const QString &prefix, const QString &id, const Backup &backup);
// Stops it, and drops its record and its menu entry.
Result<> forgetApplication(const QString &prefix, const QString &id);
