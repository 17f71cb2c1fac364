#include "transfer.h"

#include "core/base/diskspace.h"
#include "core/base/filecopy.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/locations.h"
#include "core/catalogue/cataloguestore.h"
#include "core/planner/portability.h"
#include "core/planner/restoring.h"
#include "core/process/runprogram.h"
#include "core/store/backup.h"
#include "core/store/ownership.h"
#include "core/store/packagecache.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <unistd.h>

namespace {

constexpr char DescriptionFile[] = "/build.json";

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

Result<> linkOrCopy(const QString &from, const QString &to)
{
    if (::link(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0)
        return {};
    return copyFile(from, to);
}

Result<QList<Manifest>> exportablePackages(const Setup &setup)
{
    if (setup.route != Route::Source || !setup.isFinished)
        return badInput(Text::tr("Only a finished build from source can be exported."));
    Result<QMap<QString, Manifest>> manifests = loadManifests(setup.prefix);
    RETURN_ON_ERROR(manifests);
    manifests->remove(OwnFilesManifest);
    manifests->remove(RemovalManifest);
    for (const Manifest &package : std::as_const(*manifests)) {
        const CachedPackage cached(package.name, package.key);
        if (package.files.isEmpty() ? !cached.isComplete() : !cached.isUsable())
            return failure(missingArchive(package.name, package.version));
    }
    if (intactPackages(setup.prefix, *manifests).size() != manifests->size())
        return badInput(Text::tr("The setup in %1 is damaged. Repair it first.").arg(setup.prefix));
    return manifests->values();
}

QJsonObject exportedJson(const Manifest &package)
{
    return {{"name", package.name},
            {"version", package.version},
            {"key", package.key},
            {"exports", toJson(package.exports)}};
}

Manifest packageFromJson(const QJsonObject &json)
{
    return {json["name"].toString(),
            json["version"].toString(),
            json["key"].toString(),
            {},
            toStringMap(json["exports"])};
}

// Names from the file become paths, and variables in the activation scripts.
bool isWellFormed(const Setup &setup, const QList<Manifest> &packages, const QString &folder)
{
    static const QRegularExpression name(R"(\A[A-Za-z0-9][\w.+-]*\z)");
    static const QRegularExpression variable(R"(\A[A-Za-z_]\w*\z)");
    QStringList variables = setup.environment.keys() + setup.unsetVariables;
    for (const Manifest &package : packages) {
        variables += package.exports.keys();
        if (!name.match(package.name).hasMatch() || !name.match(package.key).hasMatch()
            || !CachedPackage(package.name, package.key, folder).isComplete())
            return false;
    }
    const auto isFile = [](const FileEntry &entry) { return entry.type == FileEntry::Type::File; };
    return !packages.isEmpty() && variables.filter(variable) == variables
           && setup.route == Route::Source && setup.prefix.startsWith(u'/')
           && QDir::cleanPath(setup.prefix) == setup.prefix
           && std::ranges::all_of(walkTree(folder), isFile);
}

QList<Text> wishMisfits(const Setup &setup, const Machine &machine, const ImportWishes &wishes)
{
    QList<Text> reasons;
    if (!wishes.prefix.isEmpty() && absoluteUserPath(wishes.prefix) != setup.prefix)
        reasons.append(
            Text::tr("It works only in the folder that it was built for, %1.").arg(setup.prefix));
    const auto isBuilt = [&](const QString &target) { return setup.targets.contains(target); };
    const QStringList wanted =
        wishes.targets.isEmpty() ? mapped(machine.gpus, &Gpu::target) : wishes.targets;
    const bool isServed = wishes.targets.isEmpty() ? std::ranges::any_of(wanted, isBuilt)
                                                   : std::ranges::all_of(wanted, isBuilt);
    if (!isServed && !wanted.isEmpty() && !setup.targets.isEmpty())
        reasons.append(Text::tr("It was built for %1, not for %2.")
                           .arg(setup.targets.join(", "), wanted.join(", ")));
    return reasons;
}

Result<Plan> planUnpacked(const QString &file, const QString &folder, const Machine &machine,
                          const ImportWishes &wishes)
{
    const Text notABuild = Text::tr("%1 is not an exported build, or it is damaged.").arg(file);
    const Result<> unpacked = runArchiver("extract", file, folder);
    if (!unpacked && unpacked.error().code == "disk-full")
        return failure(unpacked.error());
    if (!unpacked)
        return failure(Error{"bad-input", notABuild, {unpacked.error().message.english()}});
    const Result<QJsonObject> json = loadJson(folder + DescriptionFile);
    if (!json && json.error().code == "newer-format")
        return failure(
            "newer-format",
            Text::tr("%1 was exported by a newer release. Update the assistant.").arg(file));
    const QJsonObject description = json.value_or(QJsonObject());
    const Setup setup = setupFromJson(description["setup"].toObject());
    const QList<Manifest> packages = fromJsonArray(description["packages"], packageFromJson);
    if (!isWellFormed(setup, packages, folder))
        return badInput(notABuild);

    const QList<Text> reasons =
        wishMisfits(setup, machine, wishes)
        + misfits(hostNeedsFromJson(description["needs"].toObject()), setup, machine);
    if (!reasons.isEmpty())
        return failure(Error{"build-does-not-fit",
                             Text::tr("%1 does not fit this machine.").arg(file),
                             translated(reasons)});
    Plan plan = planRestoration(fittedTo(machine, activeCatalogue().catalogue, setup), packages);
    plan.restoration->importFolder = folder;
    return plan;
}

} // namespace

Result<QString> exportBuild(const Setup &setup, const QString &file, ExistingFile existing)
{
    if (QFileInfo(file).isDir())
        return badInput(Text::tr("%1 is a folder, not a file.").arg(file));
    const Result<QList<Manifest>> packages = exportablePackages(setup);
    RETURN_ON_ERROR(packages);
    const Result<HostNeeds> needs = hostNeedsOf(setup, *packages);
    RETURN_ON_ERROR(needs);
    const Result<QString> folder = makeScratchFolder();
    RETURN_ON_ERROR(folder);
    const QString unfinished = temporaryNameBeside(file);
    const auto tidy = qScopeGuard([&] {
        QFile::remove(unfinished);
        std::ignore = removeTree(*folder);
    });

    for (const Manifest &package : *packages) {
        const CachedPackage from(package.name, package.key);
        const CachedPackage to(package.name, package.key, *folder);
        RETURN_ON_ERROR(linkOrCopy(from.recordFile(), to.recordFile()));
        if (!package.files.isEmpty())
            RETURN_ON_ERROR(linkOrCopy(from.archive(), to.archive()));
    }
    RETURN_ON_ERROR(
        saveJson(*folder + DescriptionFile,
                 {{"setup", toJson(withoutThisMachine(activeCatalogue().catalogue, setup))},
                  {"packages", toJsonArray(*packages, exportedJson)},
                  {"needs", toJson(*needs)}}));
    RETURN_ON_ERROR(runArchiver("create", unfinished, *folder));
    Result<QString> kept;
    if (statEntry({}, file)) {
        if (existing == ExistingFile::Refused)
            return badInput(Text::tr("%1 exists already. Choose another name.").arg(file));
        kept = Backup(QFileInfo(file).path()).moveIn(lastPart(file));
        RETURN_ON_ERROR(kept);
    }
    // Unlike renameFile(), this never replaces a file.
    if (QFile finished(unfinished); !finished.rename(file))
        return failure(fileError(file, finished.errorString()));
    return kept;
}

Result<Plan> planImport(const QString &file, const Machine &machine, const ImportWishes &wishes)
{
    if (QFile source(file); !source.open(QIODevice::ReadOnly))
        return failure(readError(file, source.errorString()));
    const Result<QString> folder = makeScratchFolder();
    RETURN_ON_ERROR(folder);
    const Result<Plan> plan = planUnpacked(file, *folder, machine, wishes);
    if (!plan)
        std::ignore = removeTree(*folder);
    return plan;
}

void discardImport(const Plan &plan)
{
    if (plan.restoration && !plan.restoration->importFolder.isEmpty())
        std::ignore = removeTree(plan.restoration->importFolder);
}
