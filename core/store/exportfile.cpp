#include "exportfile.h"

#include "core/base/diskspace.h"
#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/process/runprogram.h"

#include <QTemporaryDir>

Result<> runArchiver(const QString &verb, const QString &archive, const QString &folder)
{
    const ProgramResult archiver =
        runProgram({{Locations::helper("archiver"), verb, archive, folder}});
    if (archiver.hasSucceeded())
        return {};
    constexpr int DiskFullStatus = 3;
    const QString written = verb == "create" ? archive : folder;
    if (archiver.code == DiskFullStatus || isDiskFull(written))
        return failure(fileError(written.section(u'/', 0, -2), ENOSPC));
    return failure("archive-failed", archiver.text().trimmed().remove("rocm-assistant: "));
}

// Beside the cache, so that archives can be linked and moved instead of copied.
Result<QString> makeScratchFolder()
{
    RETURN_ON_ERROR(makeFolder(Locations::cache()));
    QTemporaryDir folder(Locations::cache() + "/transfer-XXXXXX");
    folder.setAutoRemove(false);
    if (!folder.isValid())
        return failure(fileError(Locations::cache(), folder.errorString()));
    return folder.path();
}

QJsonObject exportedJson(const Manifest &package)
{
    return {{"name", package.name},
            {"version", package.version},
            {"key", package.key},
            {"exports", toJson(package.exports)}};
}

Manifest exportedPackageFromJson(const QJsonObject &json)
{
    return {json["name"].toString(),
            json["version"].toString(),
            json["key"].toString(),
            {},
            toStringMap(json["exports"])};
}
