#pragma once

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/store/filetree.h"
#include "pythonenvironment.h"

// The backups that hold exactly this text.
inline QStringList backupsHolding(const QString &text)
{
    const QString folder = Locations::data() + "/backups/";
    QStringList found;
    for (const FileEntry &entry : walkTree(folder)) {
        if (readFile(folder + entry.path, 1 << 20) == text.toUtf8())
            found.append(folder + entry.path);
    }
    return found;
}

inline Outcome setups(const QStringList &words)
{
    return Sandbox::assistant(QStringList{"setups", "--yes", "--json"} + words);
}
