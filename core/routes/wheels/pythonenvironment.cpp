#include "pythonenvironment.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/recipes/expand.h"

Result<EnvironmentRecipe> environmentRecipe(const QString &prefix, const Machine &machine,
                                            const Choice &choice)
{
    const Python &python = choice.python;
    const StringMap &tools = machine.tools;
    if (python.hasVenv)
        return EnvironmentRecipe{prefix, {python.path, "-m", "venv", prefix}};
    if (tools.contains("uv")) {
        return EnvironmentRecipe{prefix,
                                 {tools["uv"], "venv", "--seed", "--allow-existing", "--no-project",
                                  "--link-mode=copy", "--python",
                                  python.path.isEmpty() ? python.version : python.path, prefix}};
    }
    for (const QString &conda : QStringList{"micromamba", "mamba", "conda"}) {
        if (!tools.contains(conda))
            continue;
        // conda refuses a folder that already holds anything.
        const QString folder = prefix + "/env";
        return EnvironmentRecipe{folder,
                                 {tools[conda], "create", "--yes", "--override-channels",
                                  "--channel", "conda-forge", "--prefix", folder,
                                  "python=" + python.version, "pip"}};
    }
    if (python.path.isEmpty() && machine.pythons) {
        return failure("python-version-unsupported",
                       Text::tr("These packages need Python %1. Install it, or install uv or "
                                "conda, which can fetch it.")
                           .arg(choice.release.python.minorVersions().join(", ")));
    }
    const QString program = python.path.isEmpty() ? "python" + python.version : python.path;
    EnvironmentRecipe recipe{prefix, {program, "-m", "venv", prefix}};
    // Debian and Ubuntu keep the part of venv that installs pip in a package of its own.
    if (!python.path.isEmpty() && machine.distribution.packageManager == PackageManager::Apt)
        recipe.needed = {
            {Operation::InstallPackages, {"apt", "python" + python.version + "-venv"}}};
    return recipe;
}

PlannedPackage environmentPackage(const Setup &setup, const QStringList &command)
{
    const QString script = "make-environment.sh";
    const QStringList arguments =
        QStringList{setup.pythonEnvironment, recordFolder(setup.prefix)} + command;
    PlannedPackage package;
    package.name = QString(PythonPackage);
    package.title = Text::tr("Python environment");
    package.version = setup.python;
    package.files.insert(script, readFile(":/wheels/" + script, 1 << 20).value());
    package.commands = {
        {Phase::Install, QStringList{"sh", "${files}/" + script} + mapped(arguments, literal)}};
    package.expectedSeconds = 5;
    package.installsInPlace = true;
    return package;
}

void replaceEnvironmentPackage(Plan &plan, const QStringList &command)
{
    for (PlannedPackage &package : plan.packages) {
        if (package.name != PythonPackage)
            continue;
        const PlannedPackage fresh = environmentPackage(plan.setup, command);
        package.version = fresh.version;
        package.files = fresh.files;
        package.commands = fresh.commands;
    }
}

QStringList creationCommandOf(const PlannedPackage &environment)
{
    // After "sh", the script and its two folders, which release 0.1.0 did without.
    const qsizetype start = environment.files.isEmpty() ? 0 : 4;
    return expand(environment.commands.value(0).arguments.mid(start), {});
}
