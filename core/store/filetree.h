#pragma once

#include "core/base/result.h"

#include <optional>

struct FileEntry
{
    enum class Type { File, Link, Folder };

    QString path; // relative
    Type type = Type::File;
    qint64 size = 0;
    qint64 modifiedMs = 0;
    bool isMountPoint = false;

    bool operator==(const FileEntry &other) const = default;
};

std::optional<FileEntry> statEntry(const QString &root, const QString &path);
// Everything below a folder, each folder before its contents. Links and mount points are listed,
// but not entered.
QList<FileEntry> walkTree(const QString &root);
// The same for a folder inside the root, with paths from the root.
QList<FileEntry> walkTreeBelow(const QString &root, const QString &folder);
qint64 treeSize(const QString &root);

// A regular file in the ELF format.
bool isProgramOrLibrary(const QString &prefix, const FileEntry &entry);
