#include "buildsystems.h"

#include "core/recipes/expand.h"

namespace {

QString sourceFolder(const Recipe &recipe)
{
    return recipe.directory.isEmpty() ? QString("${source}")
                                      : "${source}/" + literal(recipe.directory);
}

void addCMake(const Recipe &recipe, const BaseLayout &base, QStringList defaults,
              PlannedPackage &package)
{
    // Compilers and linkers ask for a job slot through a launcher. A custom command can be any
    // shell text, so there the slot is taken for the shell that runs it.
    const QStringList launchers{"CMAKE_C_COMPILER_LAUNCHER",   "CMAKE_CXX_COMPILER_LAUNCHER",
                                "CMAKE_HIP_COMPILER_LAUNCHER", "CMAKE_Fortran_COMPILER_LAUNCHER",
                                "CMAKE_C_LINKER_LAUNCHER",     "CMAKE_CXX_LINKER_LAUNCHER"};
    for (const QString &variable : launchers)
        package.environment.insert(variable, QString(SlotLauncher));
    package.files.insert("slots.cmake", "set_property(GLOBAL PROPERTY RULE_LAUNCH_CUSTOM \""
                                            + QByteArray(SlotLauncher) + " --for-parent &&\")\n");

    if (base.rocm != "${prefix}") {
        defaults += {"-DCMAKE_PREFIX_PATH=${prefix};" + base.rocm,
                     "-DCMAKE_INSTALL_RPATH=$ORIGIN;$ORIGIN/../lib;" + base.rocm + "/lib"};
    }
    const QString cmake = recipe.cmake.isEmpty() ? QString("cmake") : recipe.cmake;
    const QStringList configure{
        cmake, "-S", sourceFolder(recipe), "-B", "${build}", "-G", "Ninja",
        "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_INSTALL_PREFIX=${prefix}",
        "-DCMAKE_INSTALL_LIBDIR=lib", "-DCMAKE_PREFIX_PATH=${prefix}",
        // Without a run path, a library loads the system's ROCm of the same soname.
        "-DCMAKE_INSTALL_RPATH=$ORIGIN;$ORIGIN/../lib",
        // CMake 4 otherwise refuses the old minimum versions that many projects declare.
        "-DCMAKE_POLICY_VERSION_MINIMUM=3.5", "-DFETCHCONTENT_FULLY_DISCONNECTED=ON",
        "-DCMAKE_PROJECT_INCLUDE=${files}/slots.cmake", "--no-warn-unused-cli"};
    QStringList build{cmake, "--build", "${build}", "-j", "${queued_jobs}"};
    if (!recipe.goals.isEmpty())
        build += QStringList{"--target"} + recipe.goals;
    package.commands +=
        {{Phase::Configure, mergedOptions(configure + defaults, recipe.options)},
         {Phase::Build, build},
         {Phase::Install, {"env", "DESTDIR=${destdir}", cmake, "--install", "${build}"}}};
    package.host += {"cmake", "ninja", "compiler"};
}

void addHip(const Recipe &recipe, const BaseLayout &base, PlannedPackage &package)
{
    // Some libraries read the older name for the targets. Without ROCM_DIR they take the system's
    // rocm-cmake, or download one.
    addCMake(recipe, base,
             {"-DCMAKE_CXX_COMPILER=" + base.rocm + "/bin/hipcc", "-DGPU_TARGETS=${gpu_targets}",
              "-DAMDGPU_TARGETS=${gpu_targets}", "-DROCM_PATH=" + base.rocm,
              "-DROCM_DIR=" + base.rocm + "/share/rocm/cmake"},
             package);
}

void addAutotools(const Recipe &recipe, PlannedPackage &package)
{
    const QStringList configure{sourceFolder(recipe) + "/configure", "--prefix=${prefix}",
                                "--libdir=${prefix}/lib"};
    package.commands += {{Phase::Configure, configure + recipe.options},
                         {Phase::Build, QStringList{"make", "-j${jobs}"} + recipe.goals},
                         {Phase::Install, {"make", "install", "DESTDIR=${destdir}"}}};
    package.host += {"make", "compiler"};
}

// Compiled files are left out, since Python would rewrite them and so make the package look
// damaged.
QStringList pipInstall(const BaseLayout &base)
{
    return {"python3",
            "-m",
            "pip",
            "install",
            "--disable-pip-version-check",
            "--no-index",
            "--no-deps",
            "--no-compile",
            "--ignore-installed",
            "--no-warn-script-location",
            "--prefix",
            base.python,
            "--root",
            "${destdir}"};
}

// Offline and without build isolation, so that it builds against the packages in the prefix.
void addPython(const Recipe &recipe, const BaseLayout &base, PlannedPackage &package)
{
    // The wheel stays in the setup, for other environments and for an export.
    const QString wheels = "${destdir}${prefix}/share/wheels";
    const QStringList makeWheel{"python3",
                                "-m",
                                "pip",
                                "wheel",
                                "--disable-pip-version-check",
                                "--verbose",
                                "--no-build-isolation",
                                "--no-deps",
                                "--no-index",
                                "--wheel-dir",
                                wheels};
    package.environment.insert({{"MAX_JOBS", "${jobs}"},
                                {"LD_LIBRARY_PATH", "${prefix}/lib"},
                                {"CMAKE_POLICY_VERSION_MINIMUM", "3.5"},
                                {"PIP_NO_INDEX", "1"}});
    package.commands +=
        {{Phase::Build, makeWheel + recipe.options + QStringList{sourceFolder(recipe)}},
         {Phase::Install,
          QStringList{"sh", "-c", R"(exec "$@" "$0"/*.whl)", wheels} + pipInstall(base)}};
    package.host += "python";
}

// Only the named packages, so that no module belongs to two recipes.
void addWheels(const Recipe &recipe, const BaseLayout &base, PlannedPackage &package)
{
    package.commands += {Phase::Install, pipInstall(base) + QStringList{"--find-links", "${source}"}
                                             + recipe.options};
    package.host += "python";
}

QString toolFor(const Source &source)
{
    if (!source.git.isEmpty())
        return "git";
    return source.requirements.isEmpty() ? QString("tar") : QString("python-venv");
}

} // namespace

PlannedPackage planRecipe(const Recipe &recipe, const BaseLayout &base)
{
    constexpr double SecondsIfUnstated = 10;
    PlannedPackage package;
    package.name = recipe.name;
    package.title = Text::fromData(recipe.title);
    package.version = recipe.version;
    package.needs = recipe.needs;
    package.proof = recipe.proof;
    package.recipeFile = recipe.file;
    package.host = recipe.host;
    package.sources = recipe.sources;
    package.exports = recipe.exports;
    package.memoryPerJobMib = recipe.memoryPerJobMib;
    package.expectedSeconds = recipe.cpuMinutes > 0 ? recipe.cpuMinutes * 60 : SecondsIfUnstated;

    for (const Source &source : recipe.sources)
        package.host += toolFor(source);
    for (const RecipeFile &patch : recipe.patches) {
        const QString name = QString::number(package.files.size() + 1) + u'-' + patch.name;
        package.files.insert(name, patch.contents);
        // The rejects are named after the patch, so that a failure says which one it was.
        package.commands += {Phase::Prepare,
                             {"patch", "--strip=1", "--batch", "--forward", "--fuzz=0",
                              "--directory=${source}", "--input=${files}/" + literal(name),
                              "--reject-file=${build}/" + literal(name) + ".rej"}};
        package.host += "patch";
    }
    for (const RecipeFile &script : recipe.scripts)
        package.files.insert(script.name, script.contents);
    switch (recipe.system) {
    case BuildSystem::CMake:
        addCMake(recipe, base, {}, package);
        break;
    case BuildSystem::Hip:
        addHip(recipe, base, package);
        break;
    case BuildSystem::Wheels:
        addWheels(recipe, base, package);
        break;
    case BuildSystem::Autotools:
        addAutotools(recipe, package);
        break;
    case BuildSystem::Python:
        addPython(recipe, base, package);
        break;
    case BuildSystem::Copy:
        package.commands +=
            {{Phase::Install, {"mkdir", "-p", "${destdir}${prefix}"}},
             {Phase::Install, {"cp", "-a", sourceFolder(recipe) + "/.", "${destdir}${prefix}"}}};
        break;
    case BuildSystem::Pip:
    case BuildSystem::Commands:
        break;
    }
    // The recipe's own commands follow those of its build system in each phase.
    const auto add = [&](Phase phase, const QList<QStringList> &commands) {
        for (const QStringList &arguments : commands)
            package.commands += {phase, arguments};
    };
    add(Phase::Prepare, recipe.prepare);
    add(Phase::Build, recipe.build);
    add(Phase::Install, recipe.install);
    std::ranges::stable_sort(package.commands, {}, &Command::phase);
    package.environment.insert(recipe.buildEnvironment);
    package.host.removeDuplicates();
    return package;
}
