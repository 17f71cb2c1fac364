#include "installedapplication.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "menuentry.h"
#include "ownership.h"
#include "runningapplication.h"
#include "setuppython.h"
#include "setupregistry.h"

#include <QDir>
#include <QFileInfo>

namespace {

QString recordsOfApplications(const QString &prefix)
{
    return recordFolder(prefix) + "/applications";
}

QString recordFileOf(const QString &prefix, const QString &id)
{
    return recordsOfApplications(prefix) + u'/' + id + ".json";
}

Result<> saveRecord(const ApplicationFolder &folder, const ApplicationRecord &record)
{
    return saveJson(
        recordFileOf(folder.prefix, folder.id),
        {{"current", record.current}, {"previous", record.previous}, {"latest", record.latest}});
}

// Also those that are unfinished.
QList<ApplicationFolder> foldersOf(const QString &prefix, const QString &id)
{
    return filtered(
        mapped(entriesOf(prefix + "/apps/" + id),
               [&](const QString &name) { return ApplicationFolder{prefix, id, name.toInt()}; }),
        [&](const ApplicationFolder &folder) {
            return hasManifest(prefix, folder.manifestOf(id));
        });
}

} // namespace

ApplicationFolder ApplicationFolder::fromPath(const QString &path)
{
    return {path.section(u'/', 0, -4), path.section(u'/', -2, -2), lastPart(path).toInt()};
}

QString ApplicationFolder::manifestOf(const QString &package) const
{
    return QString("%1%2@%3@%4")
        .arg(QString(ApplicationManifests), id, QString::number(number), package);
}

bool InstalledApplication::isDamaged() const
{
    if (!hasEnvironment)
        return !QFileInfo::exists(folder.path() + u'/' + id);
    Setup own = setup;
    own.pythonEnvironment = folder.environment();
    return !hasItsPython(own) || !QFileInfo::exists(sitePackagesOf(own));
}

ApplicationRecord loadApplicationRecord(const QString &prefix, const QString &id)
{
    const QJsonObject json = loadJson(recordFileOf(prefix, id)).value_or(QJsonObject());
    ApplicationRecord record{json["current"].toInt(), json["previous"].toInt(),
                             json["latest"].toInt()};
    if (record.current != 0 || !QFileInfo::exists(recordFileOf(prefix, id)))
        return record;
    // It is damaged. The last install that was finished is the best guess.
    for (const ApplicationFolder &folder : foldersOf(prefix, id)) {
        if (!loadManifest(prefix, folder.manifestOf(id)).value_or(Manifest()).key.isEmpty())
            record.current = record.latest = std::max(record.latest, folder.number);
    }
    return record;
}

ApplicationFolder nextApplicationFolder(const QString &prefix, const QString &id)
{
    int last = loadApplicationRecord(prefix, id).latest;
    // A removal that was cut off leaves folders which look whole, and no record.
    for (const ApplicationFolder &folder :
         last == 0 ? foldersOf(prefix, id) : QList<ApplicationFolder>())
        last = std::max(last, folder.number);
    return {prefix, id, last + 1};
}

QStringList applicationsIn(const QString &prefix)
{
    return mapped(QDir(recordsOfApplications(prefix)).entryInfoList({"*.json"}),
                  &QFileInfo::completeBaseName);
}

Result<InstalledApplication> loadApplication(const ApplicationFolder &folder)
{
    const Result<Setup> setup = loadSetup(folder.prefix);
    RETURN_ON_ERROR(setup);
    const Result<QJsonObject> json = loadJson(folder.descriptionFile());
    if (!json && json.error().code != "newer-format")
        return failure("application-damaged",
                       Text::tr("%1 is damaged. Install it again.").arg(folder.id));
    RETURN_ON_ERROR(json);
    return InstalledApplication{applicationFromJson(*json), *setup, folder,
                                json->value("has_environment").toBool()};
}

QStringList setupsHaving(const QString &id)
{
    const SetupRegistry registry = loadSetupRegistry().value_or(SetupRegistry());
    return filtered(united({registry.current}, registry.prefixes), [&](const QString &prefix) {
        return !prefix.isEmpty() && applicationsIn(prefix).contains(id);
    });
}

QString setupHaving(const QString &id, const QString &prefix)
{
    if (prefix.isEmpty())
        return setupsHaving(id).value(0);
    return applicationsIn(prefix).contains(id) ? prefix : QString();
}

Result<InstalledApplication> findApplication(const QString &id, const QString &prefix)
{
    const QString place = setupHaving(id, prefix);
    if (place.isEmpty())
        return failure("not-installed", Text::tr("%1 is not installed.").arg(id));
    return loadApplication({place, id, loadApplicationRecord(place, id).current});
}

Result<> makeCurrent(const ApplicationFolder &folder, const Backup &backup)
{
    const Result<InstalledApplication> application = loadApplication(folder);
    RETURN_ON_ERROR(application);
    const int previous = loadApplicationRecord(folder.prefix, folder.id).current;
    RETURN_ON_ERROR(saveRecord(folder, {folder.number, previous, folder.number}));
    const QString inUse = runningApplication(folder.id).value_or(RunningApplication()).folder;
    for (const ApplicationFolder &other : foldersOf(folder.prefix, folder.id)) {
        if (other.number != folder.number && other.number != previous && other.path() != inUse)
            RETURN_ON_ERROR(removeApplicationFolder(other, backup));
    }
    return installMenuEntry(*application);
}

Result<> rollBackApplication(const QString &id, const QString &prefix)
{
    const ApplicationFolder folder{setupHaving(id, prefix), id};
    ApplicationRecord record = loadApplicationRecord(folder.prefix, folder.id);
    const Result<InstalledApplication> earlier =
        loadApplication({folder.prefix, folder.id, record.previous});
    if (!earlier || earlier->isDamaged())
        return badInput(Text::tr("%1 has no earlier version to go back to.").arg(folder.id));
    std::swap(record.current, record.previous);
    return saveRecord(folder, record);
}

Result<> removeApplicationFolder(const ApplicationFolder &folder, const Backup &backup)
{
    const Result<Ownership> ownership =
        Ownership::load(folder.prefix, Ownership::Scope::WithoutWheels);
    RETURN_ON_ERROR(ownership);
    QList<FileEntry> entries = walkTreeBelow(folder.prefix, folder.relativePath());
    std::ranges::reverse(entries);
    for (const FileEntry &entry : std::as_const(entries)) {
        if (entry.type == FileEntry::Type::Folder)
            QDir(folder.prefix).rmdir(entry.path);
        else if (ownership->covers(entry))
            RETURN_ON_ERROR(removeTree(folder.prefix + u'/' + entry.path));
        else if (!entry.isMountPoint)
            RETURN_ON_ERROR(backup.moveIn(entry.path));
    }
    QDir(folder.prefix).rmpath(folder.relativePath());
    for (const QString &name : manifestNames(folder.prefix)) {
        if (name.startsWith(folder.manifestOf({})))
            RETURN_ON_ERROR(removeManifest(folder.prefix, name));
    }
    return {};
}

Result<> removeApplication(const QString &prefix, const QString &id, const Backup &backup)
{
    RETURN_ON_ERROR(forgetApplication(prefix, id));
    for (const ApplicationFolder &folder : foldersOf(prefix, id))
        RETURN_ON_ERROR(removeApplicationFolder(folder, backup));
    return {};
}

Result<> forgetApplication(const QString &prefix, const QString &id)
{
    const std::optional<RunningApplication> running = runningApplication(id);
    if (running && running->folder.startsWith(prefix + "/apps/"))
        RETURN_ON_ERROR(stopApplication(id));
    const ApplicationFolder folder{prefix, id};
    RETURN_ON_ERROR(removeTree(redirectPageOf(folder.path())));
    RETURN_ON_ERROR(removeTree(recordFileOf(prefix, id)));
    return setupHaving(id).isEmpty() ? removeMenuEntry(id) : Result<>();
}
