#pragma once

#include "manifest.h"

#include <QMultiHash>

// Which files of a prefix are ours to delete or overwrite: those that a record names, and that have
// not changed since. The records are the packages' manifests, and in a Python environment the lists
// that its installers keep. That a file appeared during an install makes it nobody's.
class Ownership
{
public:
    enum class Scope {
        Everything,
        WithoutWheels, // quicker, for questions about other files than a wheel's
    };

    static Result<Ownership> load(const QString &prefix, Scope scope = Scope::Everything);

    // Takes the entry as it is on the disk now. A folder that is ours may hold what is not.
    bool covers(const FileEntry &entry) const;
    // Whether writing a file at this path would destroy one of the user's.
    bool isUsersFile(const QString &path) const;

private:
    void add(const QList<FileEntry> &entries);

    QString m_prefix;
    QMultiHash<QString, FileEntry> m_recorded;
};

// After a step that installs in place: its manifest, with the files of a virtual environment that
// it has made. `before` is from venvFilesIn().
Result<> recordInPlaceInstall(const QString &prefix, Manifest manifest,
                              const QList<FileEntry> &before);
