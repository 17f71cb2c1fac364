#include "filetree.h"

#include "core/base/files.h"

#include <QFile>

#include <fcntl.h>
#include <sys/stat.h>

namespace {

void walk(const QString &root, const QString &below, QList<FileEntry> &entries)
{
    for (const QString &name : entriesOf(root + u'/' + below)) {
        const std::optional<FileEntry> entry = statEntry(root, below + name);
        if (!entry)
            continue;
        entries.append(*entry);
        if (entry->type == FileEntry::Type::Folder && !entry->isMountPoint)
            walk(root, entry->path + u'/', entries);
    }
}

std::optional<struct statx> status(const QString &path)
{
    struct statx result = {};
    if (::statx(AT_FDCWD, QFile::encodeName(path).constData(),
                AT_SYMLINK_NOFOLLOW | AT_NO_AUTOMOUNT, STATX_TYPE | STATX_SIZE | STATX_MTIME,
                &result)
        != 0) {
        return std::nullopt;
    }
    return result;
}

// The attribute also catches bind mounts, but needs Linux 5.8.
bool isMountPoint(const QString &path, const struct statx &own)
{
    if (own.stx_attributes_mask & STATX_ATTR_MOUNT_ROOT)
        return own.stx_attributes & STATX_ATTR_MOUNT_ROOT;
    const auto parent = S_ISDIR(own.stx_mode) ? status(path + "/..") : std::nullopt;
    return parent
           && std::pair(parent->stx_dev_major, parent->stx_dev_minor)
                  != std::pair(own.stx_dev_major, own.stx_dev_minor);
}

} // namespace

std::optional<FileEntry> statEntry(const QString &root, const QString &path)
{
    const auto found = status(root + u'/' + path);
    if (!found)
        return std::nullopt;
    FileEntry entry{.path = path, .isMountPoint = isMountPoint(root + u'/' + path, *found)};
    if (S_ISDIR(found->stx_mode)) {
        entry.type = FileEntry::Type::Folder;
        return entry;
    }
    entry.type = S_ISLNK(found->stx_mode) ? FileEntry::Type::Link : FileEntry::Type::File;
    entry.size = qint64(found->stx_size);
    entry.modifiedMs = found->stx_mtime.tv_sec * 1000 + found->stx_mtime.tv_nsec / 1000000;
    return entry;
}

QList<FileEntry> walkTree(const QString &root)
{
    QList<FileEntry> entries;
    walk(root, {}, entries);
    return entries;
}

bool isProgramOrLibrary(const QString &prefix, const FileEntry &entry)
{
    QFile file(prefix + u'/' + entry.path);
    return entry.type == FileEntry::Type::File && file.open(QIODevice::ReadOnly)
           && file.read(4) == "\177ELF";
}

QList<FileEntry> walkTreeBelow(const QString &root, const QString &folder)
{
    QList<FileEntry> entries = walkTree(root + u'/' + folder);
    for (FileEntry &entry : entries)
        entry.path.prepend(folder + u'/');
    return entries;
}

qint64 treeSize(const QString &root)
{
    qint64 bytes = 0;
    for (const FileEntry &entry : walkTree(root))
        bytes += entry.size;
    return bytes;
}
