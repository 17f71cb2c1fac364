#include "backup.h"

#include "core/base/filecopy.h"
#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/privacy.h"
#include "filetree.h"
#include "setup.h"

#include <QDateTime>
#include <QFileInfo>

QString backupFolderFor(const QString &prefix)
{
    constexpr qsizetype LongestName = 48;
    return Locations::data() + "/backups/" + lastPart(prefix).left(LongestName) + u'-'
           + prefixId(prefix);
}

Backup::Backup(const QString &prefix)
    : m_prefix(prefix)
    , m_folder(backupFolderFor(prefix) + u'/'
               + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz"))
{
}

// Private, because the folders that protected a file in its old place do not come along.
Result<QString> Backup::freePlaceFor(const QString &path) const
{
    RETURN_ON_ERROR(makePrivateFolder(backupFolderFor(m_prefix)));
    QString name = path;
    for (int number = 2; statEntry(m_folder, name); ++number)
        name = path + u'.' + QString::number(number);
    const QString place = m_folder + u'/' + name;
    return makeFolder(QFileInfo(place).path()).map([&] { return place; });
}

Result<QString> Backup::moveIn(const QString &path) const
{
    const Result<QString> place = freePlaceFor(path);
    RETURN_ON_ERROR(place);
    return moveFile(m_prefix + u'/' + path, *place).map([&] { return *place; });
}

Result<QString> Backup::copyIn(const QString &path) const
{
    const Result<QString> place = freePlaceFor(path);
    RETURN_ON_ERROR(place);
    return copyFile(m_prefix + u'/' + path, *place).map([&] { return *place; });
}

QStringList Backup::files() const
{
    QStringList paths;
    for (const FileEntry &entry : walkTree(m_folder)) {
        if (entry.type != FileEntry::Type::Folder)
            paths.append(m_folder + u'/' + entry.path);
    }
    return paths;
}
