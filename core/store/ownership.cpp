#include "ownership.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "distributions.h"
#include "setup.h"
#include "venvfiles.h"

#include <QRegularExpression>

namespace {

constexpr char EnvironmentManifest[] = "python";

// Where a wheel setup keeps its environment, ready to be put in front of a path. Nothing for
// another route.
std::optional<QString> wheelEnvironmentOf(const QString &prefix)
{
    const Result<Setup> setup = loadJson(setupFile(prefix)).map(setupFromJson);
    if (setup ? setup->route != Route::Wheels : !statEntry(recordFolder(prefix), "wheels.json"))
        return std::nullopt;
    return setup && setup->pythonEnvironment == setup->prefix + "/env" ? QString("env/")
                                                                       : QString();
}

// In 0.1.0 a manifest lists whatever appeared meanwhile, and so folders too.
bool isGuessed(const Manifest &manifest)
{
    return findBy(manifest.files, &FileEntry::type, FileEntry::Type::Folder) != nullptr;
}

// A guessed record, or none after a kill, is enough only if the files' times bear it out.
QList<FileEntry> ourVenvFiles(const QString &prefix, const Manifest &manifest)
{
    const QList<FileEntry> untouched = untouchedVenvFilesIn(prefix);
    return filtered(venvFilesIn(prefix), [&](const FileEntry &file) {
        const FileEntry *recorded = findBy(manifest.files, &FileEntry::path, file.path);
        if (recorded && *recorded != file)
            return false;
        return (recorded && !isGuessed(manifest)) || untouched.contains(file);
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
    if (const std::optional<QString> environment = wheelEnvironmentOf(prefix)) {
        // The other manifests may be guessed, and name the user's files too.
        ownership.add(manifests->value(OwnFilesManifest).files);
        ownership.add(manifests->value(RemovalManifest).files);
        ownership.addEnvironment(*environment, *manifests, scope);
    } else {
        for (const Manifest &manifest : *manifests)
            ownership.add(manifest.files);
    }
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

void Ownership::addEnvironment(const QString &environment, const QMap<QString, Manifest> &manifests,
                               Scope scope)
{
    add(venvSkeletonOf(m_prefix));
    add(ourVenvFiles(m_prefix, manifests.value(EnvironmentManifest)));
    const std::optional<FileEntry> settings = statEntry(m_prefix, environment + "pip.conf");
    if (settings && holdsOnlyOurConstraints(m_prefix + u'/' + settings->path))
        add({*settings});
    if (scope == Scope::Everything)
        add(filesOfOurDistributions(m_prefix, environment, manifests.keys()));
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
    if (manifest.name != EnvironmentManifest)
        return saveManifest(prefix, manifest);
    const Result<Manifest> earlier = loadManifest(prefix, manifest.name);
    RETURN_ON_ERROR(earlier);
    const QList<FileEntry> ours = ourVenvFiles(prefix, *earlier);
    // An edited file stays on the list, with a size and time that nothing matches.
    for (const FileEntry &file : venvFilesIn(prefix)) {
        const bool isOurs = !before.contains(file) || ours.contains(file);
        manifest.files.append(isOurs ? file : FileEntry{.path = file.path, .size = -1});
    }
    return saveManifest(prefix, manifest);
}
