#include "importplan.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/routes/route.h"
#include "core/store/exportfile.h"
#include "core/store/packagecache.h"
#include "portability.h"
#include "restoring.h"
#include "wheelimport.h"

#include <QDir>
#include <QRegularExpression>

namespace {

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
    return !packages.isEmpty() && variables.filter(variable) == variables
           && routeOf(setup).can(Capability::Build) && setup.prefix.startsWith(u'/')
           && QDir::cleanPath(setup.prefix) == setup.prefix;
}

QList<Text> goalMisfits(const Setup &setup, const Machine &machine, const Goal::Import &goal)
{
    QList<Text> reasons;
    // Wheels name no folder, since they work in any.
    if (!goal.prefix.isEmpty() && !setup.prefix.isEmpty()
        && absoluteUserPath(goal.prefix) != setup.prefix)
        reasons.append(
            Text::tr("It works only in the folder that it was built for, %1.").arg(setup.prefix));
    const auto isBuilt = [&](const QString &target) { return setup.targets.contains(target); };
    const QStringList wanted =
        goal.targets.isEmpty() ? mapped(machine.gpus, &Gpu::target) : goal.targets;
    const bool isServed = goal.targets.isEmpty() ? std::ranges::any_of(wanted, isBuilt)
                                                 : std::ranges::all_of(wanted, isBuilt);
    if (!isServed && !wanted.isEmpty() && !setup.targets.isEmpty())
        reasons.append(Text::tr("It was built for %1, not for %2.")
                           .arg(setup.targets.join(", "), wanted.join(", ")));
    return reasons;
}

Result<Plan> planUnpacked(const Goal::Import &goal, const QString &folder,
                          const Catalogue &catalogue, const Machine &machine)
{
    const QString &file = goal.file;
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
    const QList<Manifest> packages =
        fromJsonArray(description["packages"], exportedPackageFromJson);
    const WheelRecord wheels = wheelRecordFromJson(description["wheels"].toObject());
    const bool isOfWheels = description.contains("wheels");
    const auto isFile = [](const FileEntry &entry) { return entry.type == FileEntry::Type::File; };
    if (!std::ranges::all_of(walkTree(folder), isFile)
        || !(isOfWheels ? holdsItsWheels(folder, setup, wheels)
                        : isWellFormed(setup, packages, folder)))
        return badInput(notABuild);

    QList<Text> reasons = goalMisfits(setup, machine, goal);
    if (!isOfWheels)
        reasons += misfits(hostNeedsFromJson(description["needs"].toObject()), setup, machine);
    if (!reasons.isEmpty())
        return failure(Error{"build-does-not-fit",
                             Text::tr("%1 does not fit this machine.").arg(file),
                             translated(reasons)});
    Result<Plan> plan = isOfWheels ? planWheelImport(setup, wheels, goal, catalogue, machine)
                                   : planRestoration(fittedTo(machine, catalogue, setup), packages);
    if (plan)
        plan->restoration->importFolder = folder;
    return plan;
}

} // namespace

Result<Plan> planImport(const Goal::Import &goal, const Catalogue &catalogue,
                        const Machine &machine)
{
    if (QFile source(goal.file); !source.open(QIODevice::ReadOnly))
        return failure(readError(goal.file, source.errorString()));
    const Result<QString> folder = makeScratchFolder();
    RETURN_ON_ERROR(folder);
    const Result<Plan> plan = planUnpacked(goal, *folder, catalogue, machine);
    if (!plan)
        std::ignore = removeTree(*folder);
    return plan;
}
