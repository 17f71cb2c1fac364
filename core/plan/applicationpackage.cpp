#include "applicationpackage.h"

#include "core/base/lists.h"
#include "core/projects/sharedtorch.h"
#include "core/store/installedwheels.h"
#include "core/store/wheelrecord.h"
#include "pythoninstaller.h"

namespace {

// The installer treats the folder as it does a setup.
Command installerIn(const ApplicationFolder &folder, const QStringList &arguments)
{
    return {Phase::Requirements,
            installerCommand({.prefix = folder.path(), .pythonEnvironment = folder.environment()},
                             arguments)};
}

} // namespace

const Recipe *applicationOf(const Recipe &recipe, const Selection &selection)
{
    const auto isOwner = [&](const Recipe &other) {
        return other.isApplication()
               && (other.name == recipe.name
                   || findBy(applicationFromJson(other.applicationJson()).backends,
                             &Backend::recipe, recipe.name));
    };
    return findBy(selection.recipes, isOwner, true);
}

void makeApplicationPackage(PlannedPackage &package, const Recipe &application, Plan &plan)
{
    const ApplicationFolder folder = nextApplicationFolder(plan.setup.prefix, application.name);
    package.kind = PlannedPackage::Kind::Application;
    package.applicationFolder = folder.path();
    if (package.name != application.name) {
        package.needs.append(application.name);
        package.isOptional = true;
        return;
    }
    QJsonObject description = application.applicationJson();
    description.insert("has_environment", application.isPythonPackage());
    package.files.insert(ApplicationFile, toJsonLine(description));
    const Application details = applicationFromJson(description);
    plan.runTimeNeeds = united(plan.runTimeNeeds, details.runTimeNeeds);
    if (!application.isPythonPackage())
        return;

    QStringList arguments{"application"};
    for (const QString &file : details.requirementFiles)
        arguments += {"--file", folder.path() + u'/' + package.name + u'/' + file};
    package.files.insert(installerFiles());
    package.commands.append(installerIn(folder, arguments + application.requirements));
    waitForPythonBuilds(package, plan);
}

void carryPluginPackages(PlannedPackage &package, const QString &prefix)
{
    const ApplicationFolder earlier{prefix, package.name,
                                    loadApplicationRecord(prefix, package.name).current};
    const WheelRecord ours = loadWheelRecord(earlier.path());
    const QList<InstalledWheel> added =
        filtered(wheelsIn(earlier.environment()), [&](const InstalledWheel &wheel) {
            return !ours.contains(wheel.name) && !seedPackages().contains(wheel.name)
                   && !isDeclaration(earlier.environment() + u'/' + wheel.folder);
        });
    if (added.isEmpty() || !findBy(package.commands, &Command::phase, Phase::Requirements))
        return;
    const QString site = earlier.environment() + u'/' + added.first().folder.section(u'/', 0, -2);
    package.commands.append(
        installerIn(ApplicationFolder::fromPath(package.applicationFolder),
                    QStringList{"carry", "--site", site} + mapped(added, &InstalledWheel::name)));
}
