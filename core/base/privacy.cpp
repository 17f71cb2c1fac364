#include "privacy.h"

#include "files.h"

#include <QFile>

// File systems without permissions refuse the change, which is no reason to stop.
Result<> makePrivateFolder(const QString &path)
{
    RETURN_ON_ERROR(makeFolder(path));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

void makePrivate(const QString &file)
{
    QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
}
