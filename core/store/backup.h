#pragma once

#include "core/base/result.h"

// The code of the notice that tells where a run has kept files.
constexpr char BackedUpCode[] = "backed-up";

// Holds every backup that was made for a prefix. It lies outside the prefix and the cache, so that
// neither removing the setup nor cleaning touches it.
QString backupFolderFor(const QString &prefix);

// The user's files that one operation has to take away, in a folder named after the time. The
// folder is made with the first file. Nothing in it is ever replaced or deleted.
class Backup
{
public:
    explicit Backup(const QString &prefix);

    QString folder() const { return m_folder; }
    // Both take a path relative to the prefix, and return where the file is kept.
    Result<QString> moveIn(const QString &path) const;
    Result<QString> copyIn(const QString &path) const;
    // Absolute paths.
    QStringList files() const;

private:
    Result<QString> freePlaceFor(const QString &path) const;

    QString m_prefix;
    QString m_folder;
};
