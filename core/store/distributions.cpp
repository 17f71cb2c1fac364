#include "distributions.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/catalogue/cataloguestore.h"
#include "setup.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace {

constexpr qint64 MaxRecordBytes = 64 << 20;

QString canonicalName(QString name)
{
    static const QRegularExpression separators("[-_.]+");
    return name.replace(separators, "-").toLower();
}

struct Requirement
{
    QString name;
    QStringList extras;
    QString forExtra; // empty if it always applies
};

Requirement parseRequirement(const QString &text)
{
    static const QRegularExpression start(R"(^\s*([\w.-]+)\s*(?:\[([^\]]*)\])?)");
    static const QRegularExpression marker(R"(;.*\bextra\s*==\s*['"]([^'"]+))");
    const QRegularExpressionMatch match = start.match(text);
    return {canonicalName(match.captured(1)),
            canonicalName(match.captured(2)).remove(u' ').split(u',', Qt::SkipEmptyParts),
            canonicalName(marker.match(text).captured(1))};
}

struct InstalledWheel
{
    QString folder; // its .dist-info, relative to the prefix
    QString version;
    QList<Requirement> needs;
};
using InstalledWheels = QMultiMap<QString, InstalledWheel>;

InstalledWheels distributionsIn(const QString &prefix, const QString &environment)
{
    static const QRegularExpression header("^(Name|Version|Requires-Dist): *(.*)$",
                                           QRegularExpression::MultilineOption);
    const QDir root(prefix);
    InstalledWheels found;
    // conda has a link called python3.1 beside python3.11.
    for (const QFileInfo &python : QDir(root.filePath(environment + "lib"))
                                       .entryInfoList({"python*"}, QDir::Dirs | QDir::NoSymLinks)) {
        const QString site = environment + "lib/" + python.fileName() + "/site-packages/";
        for (const QString &folder : QDir(root.filePath(site)).entryList({"*.dist-info"})) {
            const QString headers =
                readTextFile(root.filePath(site + folder + "/METADATA"), MaxRecordBytes)
                    .value_or(QString())
                    .section("\n\n", 0, 0);
            QString name;
            InstalledWheel distribution{site + folder, {}, {}};
            for (const QRegularExpressionMatch &match : header.globalMatch(headers)) {
                if (match.captured(1) == "Name")
                    name = canonicalName(match.captured(2));
                else if (match.captured(1) == "Version")
                    distribution.version = match.captured(2);
                else
                    distribution.needs.append(parseRequirement(match.captured(2)));
            }
            found.insert(name, distribution);
        }
    }
    return found;
}

QJsonObject readObject(const QString &path)
{
    return QJsonDocument::fromJson(readFile(path, MaxRecordBytes).value_or(QByteArray())).object();
}

QList<Requirement> requestedByUs(const QJsonObject &torchRecord, const QStringList &components)
{
    QStringList texts =
        QStringList{"pip", "setuptools", "wheel"} + toStringList(torchRecord["packages"]);
    for (const Offer &offer : activeCatalogue().catalogue.offers) {
        if (components.contains(offer.component))
            texts += offer.requirements;
    }
    return mapped(texts, parseRequirement);
}

QSet<QString> withAllTheyNeed(QList<Requirement> open, const InstalledWheels &installed)
{
    QSet<QString> names;
    QSet<QString> followed;
    while (!open.isEmpty()) {
        const Requirement next = open.takeLast();
        names.insert(next.name);
        for (const QString &extra : next.extras + QStringList{QString()}) {
            if (followed.contains(next.name + u' ' + extra))
                continue;
            followed.insert(next.name + u' ' + extra);
            for (const InstalledWheel &distribution : installed.values(next.name))
                open += filtered(distribution.needs,
                                 [&](const Requirement &need) { return need.forExtra == extra; });
        }
    }
    return names;
}

// The installer lists what it installs. That leaves out what comes with a new environment, and all
// that 0.1.0 installed: there, ours is what we asked for and what that requires, unless pip's own
// records show that the user has put it there.
QList<InstalledWheel> ourDistributions(const QString &prefix, const QString &environment,
                                       const QStringList &components)
{
    const InstalledWheels installed = distributionsIn(prefix, environment);
    if (installed.isEmpty())
        return {};
    const QJsonObject listed =
        readObject(recordFolder(prefix) + "/installed.json")["packages"].toObject();
    const QJsonObject torchRecord = readObject(recordFolder(prefix) + "/wheels.json");
    const StringMap pins = toStringMap(torchRecord["pins"]);
    const QList<Requirement> requested = requestedByUs(torchRecord, components);
    const QSet<QString> required = withAllTheyNeed(requested, installed);

    const auto isOurs = [&](const QString &name, const InstalledWheel &distribution) {
        if (listed.contains(name) && listed[name]["version"] != distribution.version)
            return false;
        const QString folder = prefix + u'/' + distribution.folder;
        const QString origin = readObject(folder + "/direct_url.json")["url"].toString();
        if (!origin.isEmpty())
            return origin.contains(prefixId(prefix)); // our work folder has that name
        if (listed.contains(name))
            return true;
        return required.contains(name)
               && pins.value(name, distribution.version) == distribution.version
               && (findBy(requested, &Requirement::name, name)
                   || !QFile::exists(folder + "/REQUESTED"));
    };
    QList<InstalledWheel> ours;
    for (auto it = installed.cbegin(); it != installed.cend(); ++it) {
        if (isOurs(it.key(), *it))
            ours.append(*it);
    }
    return ours;
}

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
        const QJsonObject package = readObject(prefix + u'/' + path);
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

QList<FileEntry> filesOfOurDistributions(const QString &prefix, const QString &environment,
                                         const QStringList &components)
{
    QList<FileEntry> files = filesOfCondaPackages(prefix, environment);
    for (const InstalledWheel &distribution : ourDistributions(prefix, environment, components))
        files += filesOfWheel(prefix, distribution);
    return files;
}
