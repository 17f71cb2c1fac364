#pragma once

#include "core/base/json.h"
#include "filetree.h"

// What one package put into a prefix.
struct Manifest
{
    QString name;
    QString version;
    QString key; // empty while its files are still being moved in
    QList<FileEntry> files;
    StringMap exports;
    // Its installer writes to the prefix itself, and keeps its own lists of files.
    bool isInPlace = false;
};

// No recipe can have these names. One lists the activation scripts and examples. The other lists
// what a removal is about to delete, since one that is cut short has lost some of the wheels'
// lists.
constexpr char OwnFilesManifest[] = "_setup";
constexpr char RemovalManifest[] = "_removal";
// What the names of an application's manifests start with. Until one has its key, it lists only a
// new folder, all of which is ours.
constexpr char ApplicationManifests[] = "_application@";

Result<> saveManifest(const QString &prefix, const Manifest &manifest);
bool hasManifest(const QString &prefix, const QString &name);
Result<> removeManifest(const QString &prefix, const QString &name);
QStringList manifestNames(const QString &prefix);
// By name. A damaged manifest is set aside, so that its package is installed again.
Result<QMap<QString, Manifest>> loadManifests(const QString &prefix);
// Only those of the packages that were built from recipes.
Result<QMap<QString, Manifest>> loadBuiltManifests(const QString &prefix);
Result<Manifest> loadManifest(const QString &prefix, const QString &name);

// The packages whose files are all still as they were installed. Where two packages install the
// same path, either one's file will do.
QStringList intactPackages(const QString &prefix, const QMap<QString, Manifest> &manifests);
