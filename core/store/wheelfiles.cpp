#include "wheelfiles.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "installedwheels.h"
#include "setup.h"
#include "wheelrecord.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace {

// An installer writes a package's file list last, so only a later file has to be read.
bool isUnchanged(const QString &prefix, const FileEntry &file, const FileEntry &list,
                 const QString &sha256)
{
    return file.modifiedMs <= list.modifiedMs
           || (!sha256.isEmpty() && sha256OfFile(prefix + u'/' + file.path) == sha256);
}

QList<FileEntry> filesOfWheel(const QString &prefix, const InstalledWheel &distribution)
{
    // PATH,HASH,SIZE in CSV, where only the path can need quotes.
    static const QRegularExpression row(
        R"re(^(?:"(?<quoted>.+)"|(?<plain>.+)),(?:sha256=(?<hash>[^,]+)|[^,]*),(?<size>\d*)$)re",
        QRegularExpression::MultilineOption);
    const std::optional<FileEntry> record = statEntry(prefix, distribution.folder + "/RECORD");
    if (!record)
        return {};
    const QString rows =
        readTextFile(prefix + u'/' + record->path, MaxRecordBytes).value_or(QString());
    QList<FileEntry> files;
    for (const QRegularExpressionMatch &match : row.globalMatch(rows)) {
        const QString path =
            match.captured("quoted").replace("\"\"", "\"") + match.captured("plain");
        const std::optional<FileEntry> file =
            statEntry(prefix, QDir::cleanPath(distribution.folder + "/../" + path));
        const QString size = match.captured("size");
        const QByteArray hash = QByteArray::fromBase64(match.captured("hash").toLatin1(),
                                                       QByteArray::Base64UrlEncoding);
        if (file && (size.isEmpty() || size.toLongLong() == file->size)
            && isUnchanged(prefix, *file, *record, QString::fromLatin1(hash.toHex())))
            files.append(*file);
    }
    return files;
}

// We ask conda for Python and pip alone.
QList<FileEntry> filesOfCondaPackages(const QString &prefix, const QString &environment)
{
    const QString folder = environment + "conda-meta/";
    StringMap recordOf; // each is called NAME-VERSION-BUILD.json
    for (const QString &name : QDir(prefix + u'/' + folder).entryList({"*.json"}))
        recordOf.insert(name.section(u'-', 0, -3), folder + name);
    QList<FileEntry> files;
    for (QStringList open{"python", "pip"}; !open.isEmpty();) {
        const QString path = recordOf.take(open.takeLast());
        const std::optional<FileEntry> record = statEntry(prefix, path);
        if (path.isEmpty() || !record)
            continue;
        files.append(*record);
        const QJsonObject package = readJsonObject(prefix + u'/' + path);
        for (const QString &need : toStringList(package["depends"]))
            open.append(need.section(u' ', 0, 0));
        for (const QString &name : toStringList(package["files"])) {
            const std::optional<FileEntry> file = statEntry(prefix, environment + name);
            if (file && isUnchanged(prefix, *file, *record, {}))
                files.append(*file);
        }
    }
    if (const auto history = statEntry(prefix, folder + "history"); history && !files.isEmpty())
        files.append(*history);
    return files;
}

} // namespace

QList<FileEntry> filesOfOurWheels(const QString &prefix, const QString &environment,
                                  bool isMadeByUs)
{
    QList<FileEntry> files =
        isMadeByUs ? filesOfCondaPackages(prefix, environment) : QList<FileEntry>();
    const WheelRecord record = loadWheelRecord(prefix);
    for (const InstalledWheel &wheel : wheelsIn(prefix, environment)) {
        const bool isSeed =
            isMadeByUs && seedPackages().contains(wheel.name) && !record.contains(wheel.name);
        // A wheel from a file or a repository is the user's, unless it is from our work folder.
        const QString origin = originOf(prefix, wheel);
        const bool isFromUs = origin.isEmpty() || origin.contains(prefixId(prefix));
        if (isFromUs && (isSeed || record.value(wheel.name).version == wheel.version))
            files += filesOfWheel(prefix, wheel);
    }
    return files;
}
