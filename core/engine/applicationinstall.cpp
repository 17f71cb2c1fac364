#include "applicationinstall.h"

#include "core/base/filecopy.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/plan/pythoninstaller.h"
#include "core/projects/projectenvironment.h"
#include "core/store/setuplifecycle.h"

#include <QFileInfo>

namespace {

// The application's own package answers for all but the other back ends, which come after it.
QString folderAnsweredFor(const PlannedPackage &package)
{
    const auto folder = ApplicationFolder::fromPath(package.applicationFolder);
    return package.name == folder.id ? folder.relativePath()
                                     : folder.relativePath() + u'/' + package.name;
}

Result<> saveApplicationManifest(const PlannedPackage &package, const QString &key,
                                 const QList<FileEntry> &files)
{
    const auto folder = ApplicationFolder::fromPath(package.applicationFolder);
    const FileEntry top{folderAnsweredFor(package), FileEntry::Type::Folder};
    return saveManifest(
        folder.prefix,
        {folder.manifestOf(package.name), package.version, key, QList{top} + files, {}, true});
}

Result<> moveTree(const QString &from, const QString &to)
{
    RETURN_ON_ERROR(resetFolder(to));
    for (const FileEntry &entry : walkTree(from)) {
        const QString target = to + u'/' + entry.path;
        RETURN_ON_ERROR(entry.type == FileEntry::Type::Folder
                            ? makeFolder(target)
                            : moveFile(from + u'/' + entry.path, target));
    }
    return {};
}

} // namespace

bool isApplicationPackageInstalled(const PlannedPackage &package)
{
    const auto folder = ApplicationFolder::fromPath(package.applicationFolder);
    const QString key =
        loadManifest(folder.prefix, folder.manifestOf(package.name)).value_or(Manifest()).key;
    // Once it has been in use, not even a plan that has been changed since may replace it.
    return !key.isEmpty()
           && (key == package.key
               || folder.number <= loadApplicationRecord(folder.prefix, folder.id).latest);
}

Result<> placeApplicationPackage(const Plan &plan, const PlannedPackage &package,
                                 const QString &staged, const Backup &backup)
{
    const auto folder = ApplicationFolder::fromPath(package.applicationFolder);
    const QString own = folder.path() + u'/' + package.name;
    const bool isMain = package.name == folder.id;
    RETURN_ON_ERROR(claimPrefix(plan.setup));
    if (isMain)
        RETURN_ON_ERROR(removeApplicationFolder(folder, backup));
    else if (QFileInfo::exists(own) && !hasManifest(folder.prefix, folder.manifestOf(package.name)))
        RETURN_ON_ERROR(backup.moveIn(folderAnsweredFor(package)));
    RETURN_ON_ERROR(saveApplicationManifest(package, {}, {}));
    RETURN_ON_ERROR(moveTree(staged, own));
    if (!isMain)
        return {};
    // Its description, and its recipe's scripts, among which may be its check.
    const QMap<QString, QByteArray> installer = installerFiles();
    for (const auto &[name, contents] : package.files.asKeyValueRange()) {
        if (!installer.contains(name))
            RETURN_ON_ERROR(writeFile(recordFolder(folder.path()) + u'/' + name, contents));
    }
    return findBy(package.commands, &Command::phase, Phase::Requirements)
               ? createSharingEnvironment(plan.setup, folder.environment())
               : Result<>();
}

Result<> recordApplicationPackage(const PlannedPackage &package)
{
    const QString prefix = ApplicationFolder::fromPath(package.applicationFolder).prefix;
    return saveApplicationManifest(package, package.key,
                                   walkTreeBelow(prefix, folderAnsweredFor(package)));
}

Result<> switchToNewApplications(const Plan &plan, const Backup &backup)
{
    const QStringList skipped = plan.skippedPackages();
    for (const PlannedPackage &package : plan.packages) {
        const auto folder = ApplicationFolder::fromPath(package.applicationFolder);
        if (package.name != folder.id || !isApplicationPackageInstalled(package))
            continue;
        const ApplicationRecord record = loadApplicationRecord(folder.prefix, folder.id);
        const auto isLacking = [&](const PlannedPackage &part) {
            return part.applicationFolder == package.applicationFolder
                   && !skipped.contains(part.name) && !isApplicationPackageInstalled(part);
        };
        if (folder.number > record.latest
            && (record.current == 0 || std::ranges::none_of(plan.packages, isLacking)))
            RETURN_ON_ERROR(makeCurrent(folder, backup));
    }
    return {};
}
