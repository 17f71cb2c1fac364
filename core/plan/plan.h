#pragma once

#include "buildoptions.h"
#include "plannedchange.h"

#include "choice.h"
#include "core/recipes/recipe.h"
#include "core/store/setup.h"
#include "core/system/elevation.h"

enum class Phase { Prepare, Configure, Build, Install };
constexpr auto idsOf(Phase)
{
    return std::array{"prepare", "configure", "build", "install"};
}

// Arguments still hold their ${variables}, because the job count is known only when they run.
struct Command
{
    Phase phase = Phase::Build;
    QStringList arguments;
    QStringList unlessAllExist = {};
};

struct PlannedPackage
{
    QString name;
    Text title;
    QString version;
    QStringList needs;
    QString
        key; // of all that goes into the result, but for the toolchain, which may be yet to come
    std::optional<Proof> proof;
    QStringList host;
    QList<Source> sources;
    QMap<QString, QByteArray> files; // put into ${files}: patches and scripts
    QList<Command> commands;
    StringMap environment;
    StringMap exports;
    int memoryPerJobMib = 0;
    double expectedSeconds = 1;
    // Its commands write to the prefix themselves, check their own work, and are safe to repeat.
    bool installsInPlace = false;
    bool isOptional = false;
    // An earlier install built it. Its key is that of the cache, and it has no commands.
    bool isArchived = false;
    QString recipeFile;
    QStringList targets;         // if it is built for others than the setup's
    SystemChanges systemChanges; // a package with these has nothing else
};

// Makes a plan one that replaces a prefix's packages with archived ones.
struct Restoration
{
    QStringList removals = {}; // packages that are installed now, and must go
    QString importFolder = {}; // archives that are to join the cache first
};

// Everything that a worker needs for a run. It refers to no recipe or catalogue, so a run can be
// resumed after either has changed.
struct Plan
{
    Setup setup;
    QString workFolder;
    int jobs = 1;
    Elevation elevation = Elevation::Polkit;
    QList<PlannedPackage> packages; // each after its needs
    BuildOptions options;
    std::optional<Restoration> restoration;
    // What the user is shown before agreeing. A run overwrites no other file of theirs.
    QList<PlannedChange> changes;
    StringMap secretAddresses; // as the plan shows them, to the real ones; never part of its JSON
    Estimate estimate;
    QList<Text> notes; // what the targets have to do without, and what a base supplies
    // For routes that the user carries out in a terminal.
    QStringList manualCommands;

    QString folderOf(const PlannedPackage &package) const;
    QStringList targetsOf(const PlannedPackage &package) const;
    StringMap variablesOf(const PlannedPackage &package, int grantedJobs) const;
    // How many jobs a build tool may have waiting for a slot.
    int queuedJobs() const;
    // The packages with these names, and all that need them.
    QStringList withDependants(const QStringList &names) const;
    QStringList skippedPackages() const { return withDependants(options.skipped); }
    QStringList hostRequirements() const;
    SystemChanges systemChanges() const;
    // The same for two plans that give the same result.
    QString fingerprint() const;
};

QJsonObject packageJson(const PlannedPackage &package);
QJsonObject toJson(const Plan &plan);
Plan planFromJson(const QJsonObject &json);

Error unknownPackage(const QString &name, const QStringList &known);
// Whether the packages and programs that the options name exist.
Result<> checkBuildOptions(const Plan &plan);

// Sets the key of each package from its own contents and the keys of its needs.
void assignKeys(Plan &plan);
