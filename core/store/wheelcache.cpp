#include "wheelcache.h"

#include "core/base/filecopy.h"
#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/privacy.h"

#include <QFileInfo>

QString wheelCacheFolder()
{
    return Locations::cache() + "/wheels";
}

QString cachedFileOf(const RecordedWheel &wheel)
{
    return wheel.sha256.isEmpty() ? QString()
                                  : wheelCacheFolder() + u'/' + wheel.sha256 + u'/' + wheel.file;
}

qint64 cachedWheelBytes(const std::function<bool(const QString &)> &accepts)
{
    qint64 bytes = 0;
    for (const QString &hash : entriesOf(wheelCacheFolder())) {
        const QString folder = wheelCacheFolder() + u'/' + hash + u'/';
        for (const QString &file : entriesOf(folder)) {
            if (file.endsWith(".whl") && accepts(file))
                bytes += QFileInfo(folder + file).size();
        }
    }
    return bytes;
}

Result<> adoptWheels(const WheelRecord &record, const QString &folder)
{
    for (const RecordedWheel &wheel : record) {
        if (!QFileInfo::exists(folder + u'/' + wheel.file))
            continue;
        RETURN_ON_ERROR(makePrivateFolder(wheelCacheFolder()));
        RETURN_ON_ERROR(makeFolder(QFileInfo(cachedFileOf(wheel)).path()));
        RETURN_ON_ERROR(moveFile(folder + u'/' + wheel.file, cachedFileOf(wheel)));
    }
    return {};
}
