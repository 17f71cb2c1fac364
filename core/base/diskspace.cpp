#include "diskspace.h"

#include "files.h"

#include <QFile>

#include <sys/statvfs.h>
#include <unistd.h>

// QStorageInfo does not count inodes.
bool isDiskFull(const QString &path, qint64 leastBytes)
{
    constexpr fsfilcnt_t LeastInodes = 16;
    struct statvfs disk = {};
    if (path.isEmpty()
        || ::statvfs(QFile::encodeName(nearestExistingPath(path)).constData(), &disk) != 0
        || disk.f_blocks == 0 || (disk.f_flag & ST_RDONLY))
        return false;
    const fsblkcnt_t blocks = ::geteuid() == 0 ? disk.f_bfree : disk.f_bavail;
    return blocks * disk.f_frsize < quint64(leastBytes)
           || (disk.f_files > 0 && disk.f_favail < LeastInodes);
}
