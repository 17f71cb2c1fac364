#pragma once

#include "core/base/enumids.h"
#include "core/base/json.h"
#include "core/base/version.h"
#include "targetset.h"

// How far this project has tried a recipe.
enum class Proof { Built, BuiltFromSubstitute, Configured, Checked, Unproven };
constexpr auto idsOf(Proof)
{
    return std::array{"built", "built-from-substitute", "configured", "checked", "unproven"};
}
Text describe(Proof proof);

// An archive with mirrors, a git revision, Python packages, or a file that the user supplied in
// their place.
struct Source
{
    QString name; // empty for a package's main source
    QStringList urls;
    QString sha256;
    QString git;
    QString tag;
    QString commit;
    QStringList paths; // the part of a repository that is needed
    QString localFile;
    bool hasSubmodules = false;
    QStringList requirements = {}; // for pip, which leaves a folder of wheels
    QString python = {};           // the interpreter that those are for

    // The ${variable} that holds its unpacked folder.
    QString variable() const { return name.isEmpty() ? QString("source") : "source_" + name; }
    // Where it comes from, in a few words.
    QString origin() const;
};

QJsonObject toJson(const Source &source);
Source sourceFromJson(const QJsonObject &json);

// A file that lies beside a recipe: a patch or a script.
struct RecipeFile
{
    QString name;
    QByteArray contents;
};

enum class BuildSystem { Commands, CMake, Hip, Autotools, Python, Wheels, Pip, Copy };
constexpr auto idsOf(BuildSystem)
{
    return std::array{"commands", "cmake", "hip", "autotools", "python", "wheels", "pip", "copy"};
}

// The parts of a recipe that an extension or a rule can add to.
struct Ingredients
{
    QString version;
    QStringList needs;
    QStringList uses; // needed only if they are in the install for another reason
    QStringList host; // ids of host requirements
    QList<Source> sources;
    QList<RecipeFile> patches;
    QList<RecipeFile> scripts;
    QStringList options;
    QList<QStringList> prepare;
    QList<QStringList> build;
    QList<QStringList> install;
    StringMap buildEnvironment;
    StringMap exports; // for the packages that need this one, and for the user

    // Lists grow; a source, variable or -D option takes the place of one with its name.
    void add(const Ingredients &more);
    // Everything in which ${variables} are expanded.
    QStringList templates() const;
};

// The later of two -D options with the same name stays.
QStringList mergedOptions(QStringList options, const QStringList &later);

// A change for some installs only. Every condition that is set must hold.
struct RecipeRule
{
    TargetSet anyTarget;
    TargetSet everyTarget;
    QString with;
    Ingredients changes;
    std::optional<Proof> proof;
    Text note;      // for the user, if it applies
    Text otherwise; // and if it does not
};

// The GPUs that a package can serve.
struct GpuSupport
{
    TargetSet only; // empty: all
    TargetSet except;
    Text lost;
    QString standIn; // built for instead, where others cannot link without the package
    StringMap names; // the package's own words for targets

    bool serves(const QString &target) const
    {
        return (only.isEmpty() || only.contains(target)) && !except.contains(target);
    }
};

// Makes a recipe a component, which can be chosen for every base that meets these conditions and
// has what the recipe needs.
struct AddOn
{
    QString channel; // empty: any
    VersionRange rocm;
    VersionRange python;
    VersionRange torch;
    QStringList targets; // empty: all
};

// The recipe, or the part of a base, that gives a setup its Python environment.
constexpr char PythonPackage[] = "python";

// How to get one package, as a TOML file says it: docs/recipes.md has the keys. A recipe is plain
// data. Selection fits it to an install, and planRecipe() turns it into commands.
struct Recipe : Ingredients
{
    QString file;
    bool isShipped = false;
    QString name;
    QString title;
    QString replaces;     // the recipe whose place it takes when it is asked for
    QStringList provides; // paths in a ready-made ROCm that has it, the telling one first
    Proof proof = Proof::Unproven;
    QString provenWith;
    GpuSupport gpu;
    QList<RecipeRule> rules;
    std::optional<AddOn> addOn;
    QJsonObject applicationTable; // as it was written; empty unless it is an application

    BuildSystem system = BuildSystem::Commands;
    QString directory;        // of the build file, inside the source
    QString cmake;            // the program, where the system's is too old
    QStringList goals;        // what to build, instead of everything
    QStringList requirements; // of the "pip" system
    int memoryPerJobMib = 0;
    double cpuMinutes = 0;

    bool mentions(const QString &variable) const;
    bool isBuiltForTargets() const;
    bool isApplication() const { return !applicationTable.isEmpty(); }
    bool isOfRocm() const { return isShipped && !isApplication(); }
    // What applicationFromJson() takes.
    QJsonObject applicationJson() const;
    // Whether it installs into a Python environment.
    bool isPythonPackage() const;
};

// Adds the file's name to the errors of a run that the recipe is to blame for.
Error blamingRecipe(Error error, const QString &recipeFile);
