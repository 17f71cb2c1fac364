#include "ownership.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/recipes/recipe.h"
#include "setup.h"
#include "setuppython.h"
#include "venvfiles.h"
#include "wheelfiles.h"
#include "wheelrecord.h"

#include <QFile>
#include <QRegularExpression>

namespace {

// After a kill there is no record, and then the files' times have to do.
QList<FileEntry> ourVenvFiles(const QString &prefix, const Manifest &manifest)
{
    const QList<FileEntry> untouched = untouchedVenvFilesIn(prefix);
    return filtered(venvFilesIn(prefix), [&](const FileEntry &file) {
        const FileEntry *recorded = findBy(manifest.files, &FileEntry::path, file.path);
        return recorded ? *recorded == file : untouched.contains(file);
    });
}

bool holdsOnlyOurConstraints(const QString &pipSettings)
{
    static const QRegularExpression ours(
        R"(\A\[install\]\nconstraint = file:\S+/\.rocm-assistant/constraints\.txt\n\z)");
    return readTextFile(pipSettings, 1 << 16).value_or(QString()).contains(ours);
}

} // namespace

Result<Ownership> Ownership::load(const QString &prefix, Scope scope)
{
    const Result<QMap<QString, Manifest>> manifests = loadManifests(prefix);
    RETURN_ON_ERROR(manifests);
    Ownership ownership;
    ownership.m_prefix = prefix;
    for (const Manifest &manifest : *manifests) {
        ownership.add(manifest.files);
        if (manifest.name.startsWith(ApplicationManifests) && manifest.key.isEmpty()
            && !manifest.files.isEmpty())
            ownership.add(walkTreeBelow(prefix, manifest.files.first().path));
    }

    // A built environment is in its manifest. One that was made in place has only its installers'
    // lists.
    const Result<Setup> setup = loadJson(setupFile(prefix)).map(setupFromJson);
    const Manifest python = manifests->value(PythonPackage);
    const bool isMadeInPlace =
        (setup ? ownsItsEnvironment(*setup) : QFile::exists(releaseRecordFile(prefix)))
        && (python.isInPlace || python.files.isEmpty());
    const QString environment = setup ? environmentInPrefix(*setup) : QString();
    if (isMadeInPlace) {
        ownership.add(venvSkeletonOf(prefix));
        ownership.add(ourVenvFiles(prefix, python));
        const std::optional<FileEntry> settings = statEntry(prefix, environment + "pip.conf");
        if (settings && holdsOnlyOurConstraints(prefix + u'/' + settings->path))
            ownership.add({*settings});
    }
    if (scope == Scope::Everything && (isMadeInPlace || hasWheelRecord(prefix)))
        ownership.add(filesOfOurWheels(prefix, environment, isMadeInPlace));
    return ownership;
}

void Ownership::add(const QList<FileEntry> &entries)
{
    for (const FileEntry &entry : entries) {
        m_recorded.insert(entry.path, entry);
        for (QString folder = entry.path.section(u'/', 0, -2);
             !folder.isEmpty() && !m_recorded.contains(folder);
             folder = folder.section(u'/', 0, -2))
            m_recorded.insert(folder, {folder, FileEntry::Type::Folder});
    }
}

bool Ownership::covers(const FileEntry &entry) const
{
    if (entry.path.section(u'/', 0, 0) == RecordFolderName)
        return true;
    // Python compiles into these folders of its own accord, long after the install.
    static const QRegularExpression bytecode(R"(\A(.+)/__pycache__(/[^/]+\.pyc(?:\.\d+)?)?\z)");
    if (const QRegularExpressionMatch match = bytecode.match(entry.path); match.hasMatch()) {
        if (m_recorded.contains(match.captured(1))
            && entry.type
                   == (match.hasCaptured(2) ? FileEntry::Type::File : FileEntry::Type::Folder))
            return true;
    }
    return m_recorded.contains(entry.path, entry);
}

bool Ownership::isUsersFile(const QString &path) const
{
    const std::optional<FileEntry> entry = statEntry(m_prefix, path);
    return entry && entry->type != FileEntry::Type::Folder && !covers(*entry);
}

Result<> recordInPlaceInstall(const QString &prefix, Manifest manifest,
                              const QList<FileEntry> &before)
{
    manifest.isInPlace = true;
    if (manifest.name != PythonPackage)
        return saveManifest(prefix, manifest);
    const Result<Manifest> earlier = loadManifest(prefix, manifest.name);
    RETURN_ON_ERROR(earlier);
    const QList<FileEntry> ours = ourVenvFiles(prefix, *earlier);

    for (const FileEntry &file : venvFilesIn(prefix)) {
        const bool isOurs = !before.contains(file) || ours.contains(file);
        manifest.files.append(isOurs ? file : editedFile(file.path));
    }
    return saveManifest(prefix, manifest);
}
