#include "manifest.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "migrations.h"
#include "setup.h"

#include <QDir>
#include <QMultiHash>

namespace {

QString manifestFolder(const QString &prefix)
{
    return recordFolder(prefix) + "/packages";
}

QString manifestFile(const QString &prefix, const QString &name)
{
    return manifestFolder(prefix) + u'/' + name + ".json";
}

constexpr std::array TypeIds{"file", "link", "folder"};

QJsonObject entryJson(const FileEntry &entry)
{
    return {{"path", entry.path},
            {"type", QLatin1StringView(TypeIds.at(size_t(entry.type)))},
            {"size", entry.size},
            {"modified_ms", entry.modifiedMs}};
}

FileEntry entryFromJson(const QJsonObject &json)
{
    FileEntry entry{.path = json["path"].toString(),
                    .size = json["size"].toInteger(),
                    .modifiedMs = json["modified_ms"].toInteger()};
    for (size_t i = 0; i < TypeIds.size(); ++i) {
        if (json["type"] == QLatin1StringView(TypeIds.at(i)))
            entry.type = FileEntry::Type(i);
    }
    return entry;
}

} // namespace

Result<> saveManifest(const QString &prefix, const Manifest &manifest)
{
    return saveJson(manifestFile(prefix, manifest.name),
                    {{"version", manifest.version},
                     {"key", orNull(manifest.key)},
                     {"exports", toJson(manifest.exports)},
                     {"in_place", manifest.isInPlace},
                     {"files", toJsonArray(manifest.files, entryJson)}});
}

bool hasManifest(const QString &prefix, const QString &name)
{
    return QFile::exists(manifestFile(prefix, name));
}

Result<> removeManifest(const QString &prefix, const QString &name)
{
    return removeTree(manifestFile(prefix, name));
}

Result<Manifest> loadManifest(const QString &prefix, const QString &name)
{
    const QString path = manifestFile(prefix, name);
    if (!QFile::exists(path))
        return Manifest{name, {}, {}, {}, {}};
    const Result<QJsonObject> json = loadJson(path);
    if (!json && json.error().code == "damaged-file") {
        RETURN_ON_ERROR(setAside(path));
        return Manifest{name, {}, {}, {}, {}};
    }
    RETURN_ON_ERROR(json);
    const Manifest manifest{name,
                            (*json)["version"].toString(),
                            (*json)["key"].toString(),
                            fromJsonArray((*json)["files"], entryFromJson),
                            toStringMap((*json)["exports"]),
                            (*json)["in_place"].toBool()};
    return json->contains("in_place") ? manifest : migratedManifest(prefix, manifest);
}

QStringList manifestNames(const QString &prefix)
{
    return mapped(QDir(manifestFolder(prefix)).entryInfoList({"*.json"}),
                  &QFileInfo::completeBaseName);
}

namespace {

Result<QMap<QString, Manifest>> loadNamed(const QString &prefix, const QStringList &names)
{
    QMap<QString, Manifest> manifests;
    for (const QString &name : names) {
        const Result<Manifest> manifest = loadManifest(prefix, name);
        RETURN_ON_ERROR(manifest);
        manifests.insert(manifest->name, *manifest);
    }
    return manifests;
}

} // namespace

Result<QMap<QString, Manifest>> loadManifests(const QString &prefix)
{
    return loadNamed(prefix, manifestNames(prefix));
}

Result<QMap<QString, Manifest>> loadBuiltManifests(const QString &prefix)
{
    // An application's can list tens of thousands of files.
    QStringList names = manifestNames(prefix);
    names.removeIf([](const QString &name) { return name.startsWith(ApplicationManifests); });
    return loadNamed(prefix, names).map([](QMap<QString, Manifest> manifests) {
        manifests.remove(OwnFilesManifest);
        manifests.remove(RemovalManifest);
        manifests.removeIf([](const auto &entry) { return entry.value().isInPlace; });
        return manifests;
    });
}

QStringList intactPackages(const QString &prefix, const QMap<QString, Manifest> &manifests)
{
    QMultiHash<QString, const FileEntry *> recorded;
    for (const Manifest &manifest : manifests) {
        for (const FileEntry &entry : manifest.files)
            recorded.insert(entry.path, &entry);
    }
    const auto isIntact = [&](const FileEntry &entry) {
        if (entry.type == FileEntry::Type::Folder)
            return QFileInfo(prefix + u'/' + entry.path).isDir();
        const std::optional<FileEntry> actual = statEntry(prefix, entry.path);
        const auto [first, last] = std::as_const(recorded).equal_range(entry.path);
        return std::any_of(first, last, [&](const FileEntry *other) { return *other == actual; });
    };
    QStringList names;
    for (const Manifest &manifest : manifests) {
        if (!manifest.key.isEmpty() && std::ranges::all_of(manifest.files, isIntact))
            names.append(manifest.name);
    }
    return names;
}
