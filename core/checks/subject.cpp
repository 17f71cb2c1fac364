#include "subject.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/machine/softwarescan.h"
#include "core/store/activation.h"
#include "core/store/setupregistry.h"

#include <QDir>
#include <QRegularExpression>

namespace {

constexpr char SystemPython[] = "/usr/bin/python3";

QString systemRocm()
{
    const QStringList roots{qEnvironmentVariable("ROCM_PATH"), "/opt/rocm", "/usr/local"};
    for (const QString &root : roots) {
        if (!root.isEmpty() && !findHsaRuntime({}, root).isEmpty())
            return root;
    }
    return "/usr";
}

QStringList pathsIn(const QString &folder, const QRegularExpression &names)
{
    QStringList found = entriesOf(folder).filter(names);
    found.sort();
    return mapped(found, [&](const QString &name) { return QString(folder + u'/' + name); });
}

QStringList librariesIn(const QStringList &folders)
{
    static const QRegularExpression names(
        R"(\Alib(roc(?!ks)|hip|hsa-runtime|amdhip|amdocl|rccl|MIOpen|migraphx|magma|torch_hip|OpenCL))"
        R"([\w-]*\.so[.0-9]*\z)");
    QStringList libraries;
    for (const QString &folder : folders)
        libraries += pathsIn(folder, names);
    return libraries;
}

QStringList foldersOfRocm(const QString &root)
{
    return {root + "/lib", root + "/lib64", root + "/lib/x86_64-linux-gnu", root + "/lib/opencl",
            root + "/opencl/lib"};
}

QStringList foldersOfWheels(const QStringList &modules)
{
    QStringList folders;
    for (const QString &module : modules) {
        const QString name = lastPart(module);
        if (name == "torch" || name == "_rocm_sdk_core" || name.startsWith("_rocm_sdk_libraries"))
            folders += {module + "/lib", module + "/lib/opencl"};
        else if (name == "migraphx_libs")
            folders += module;
    }
    return folders;
}

// The packages that make each framework one for ROCm.
const QMap<QString, QStringList> &rocmPackages()
{
    static const QMap<QString, QStringList> packages{
        {"onnxruntime", {"onnxruntime_rocm*", "onnxruntime*migraphx*"}},
        {"tensorflow", {"tensorflow_rocm*", "tf_nightly_rocm*"}},
        {"jax", {"jax_rocm*", "jaxlib*rocm*"}}};
    return packages;
}

// Even one that is gone, where the install is meant to have it.
QString ownPythonOf(const Subject &subject)
{
    const QStringList paths{subject.root + "/bin/python3", subject.root + "/bin/python"};
    for (const QString &path : paths) {
        if (QFileInfo(path).isSymLink() || QFileInfo::exists(path))
            return path;
    }
    return subject.promises("torch") || QFileInfo::exists(subject.root + "/pyvenv.cfg")
               ? paths.first()
               : QString();
}

void findPython(Subject &subject)
{
    subject.python = subject.isSystem ? QString(SystemPython) : ownPythonOf(subject);
    const QStringList sites = sitePackagesOf({}, subject.root);
    if (subject.python.isEmpty() && !sites.isEmpty()) {
        // As "pip install --user" and "--prefix" leave it, with a folder for each Python.
        subject.python = SystemPython;
        const QStringList own{"python3", lastPart(QFileInfo(subject.python).canonicalFilePath())};
        const auto isOwn = [&](const QString &site) {
            return own.contains(site.section(u'/', -2, -2));
        };
        subject.environment.insert("PYTHONPATH", filtered(sites, isOwn).join(u':'));
    }
    if (!subject.python.isEmpty())
        subject.pythonScan = scanPython(subject.python, subject.environment);
}

QStringList unfinishedAmong(const QStringList &prefixes)
{
    return filtered(prefixes, [](const QString &prefix) {
        return isSetup(prefix) && !loadSetup(prefix).value_or(Setup()).isFinished;
    });
}

void findLibraries(Subject &subject, bool followsLibraryPath)
{
    const QStringList libraryPath =
        subject.environment.value("LD_LIBRARY_PATH").split(u':', Qt::SkipEmptyParts);
    subject.rocmRoots = QStringList{subject.root};
    subject.libraries =
        librariesIn((followsLibraryPath ? libraryPath : QStringList()) + foldersOfRocm(subject.root)
                    + foldersOfWheels(subject.pythonScan.modules));
    const bool reliesOnSystem = !subject.setup && !subject.isSystem && !subject.python.isEmpty()
                                && subject.library("hsa-runtime64").isEmpty() && subject.usesRocm();
    if (reliesOnSystem) {
        subject.rocmRoots.append(systemRocm());
        subject.libraries += librariesIn(libraryPath + foldersOfRocm(subject.rocmRoots.last()));
    }
    // torchvision keeps its GPU operators in its extension.
    if (subject.hasRocmTorch() && !subject.module("torchvision").isEmpty())
        subject.libraries +=
            pathsIn(subject.module("torchvision"), QRegularExpression(R"(\A_C.*\.so\z)"));
}

} // namespace

Text Subject::description() const
{
    if (setup)
        return setup->summaryWithPlace();
    return Text::tr("The install in %1").arg(withTilde(root));
}

bool Subject::promises(const QString &component) const
{
    return setup && setup->components.contains(component);
}

bool Subject::hasPackage(const QString &name) const
{
    return std::ranges::any_of(pythonScan.modules,
                               [&](const QString &path) { return belongsToPackage(path, name); });
}

QStringList Subject::unsearchedFoldersWith(const QString &name) const
{
    if (isSystem)
        return {};
    const QStringList holders = filtered(sitePackagesOf({}, root), [&](const QString &site) {
        return std::ranges::any_of(
            entriesOf(site), [&](const QString &entry) { return belongsToPackage(entry, name); });
    });
    const auto realPath = [](const QString &path) { return QFileInfo(path).canonicalFilePath(); };
    const QStringList searched = mapped(pythonScan.searchPath, realPath);
    const auto isSearched = [&](const QString &site) { return searched.contains(realPath(site)); };
    return std::ranges::any_of(holders, isSearched) ? QStringList() : holders;
}

bool Subject::hasRocmPackagesOf(const QString &framework) const
{
    return std::ranges::any_of(rocmPackages().value(framework),
                               [&](const QString &name) { return !module(name).isEmpty(); });
}

bool Subject::answersForTorch() const
{
    return !isSystem && (python != SystemPython || module("torch").startsWith(root + u'/'));
}

bool Subject::usesRocm() const
{
    const auto isForRocm = [&](const QString &framework) { return hasRocmPackagesOf(framework); };
    return !answersForTorch() || pythonScan.torch != PythonScan::Torch::Other
           || std::ranges::any_of(rocmPackages().keys(), isForRocm)
           || !librariesIn(foldersOfRocm(root)).filter("/libhsa-runtime64").isEmpty();
}

QString Subject::library(const QString &name) const
{
    const QString *found = findBy(libraries, libraryName, name);
    return found ? *found : QString();
}

QString Subject::program(const QStringList &relativePaths) const
{
    QStringList roots = rocmRoots;
    if (const QString core = module("_rocm_sdk_core"); !core.isEmpty())
        roots.append(core);
    for (const QString &folder : std::as_const(roots)) {
        for (const QString &relative : relativePaths) {
            if (const QFileInfo file(folder + u'/' + relative); file.isExecutable())
                return file.filePath();
        }
    }
    return {};
}

QString Subject::module(const QString &wildcard) const
{
    const auto pattern = QRegularExpression::fromWildcard(wildcard, Qt::CaseSensitive);
    const QStringList &modules = pythonScan.modules;
    const auto found = std::ranges::find_if(
        modules, [&](const QString &path) { return pattern.match(lastPart(path)).hasMatch(); });
    return found == modules.end() ? QString() : *found;
}

Subject Subject::with(const StringMap &variables) const
{
    Subject changed = *this;
    changed.fixedVariables += variables.keys();
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        if (value.isEmpty())
            changed.environment.remove(name);
        else
            changed.environment.insert(name, value);
    }
    return changed;
}

Result<Subject> findSubject(const QString &prefix)
{
    Subject subject;
    subject.environment = QProcessEnvironment::systemEnvironment();
    const Result<SetupRegistry> registry = prefix.isEmpty() ? loadSetupRegistry() : SetupRegistry();
    RETURN_ON_ERROR(registry);
    subject.root = prefix.isEmpty() ? registry->current : folderOrSetup(prefix);
    const bool isUnnamed = subject.root.isEmpty();
    if (isUnnamed) {
        subject.root = systemRocm();
        subject.unfinishedSetups = unfinishedAmong(registry->prefixes);
    } else if (!QFileInfo(subject.root).isDir()) {
        if (prefix.isEmpty()) {
            return badInput(
                Text::tr("The current setup, %1, is gone. Repair it, or switch to another.")
                    .arg(subject.root));
        }
        return badInput(QFileInfo::exists(subject.root)
                            ? Text::tr("%1 is not a folder.").arg(subject.root)
                            : Text::tr("The folder %1 does not exist.").arg(subject.root));
    }

    if (isSetup(subject.root)) {
        const Result<Setup> setup = loadSetup(subject.root);
        RETURN_ON_ERROR(setup);
        subject.setup = *setup;
        subject.environment = activated(*setup, subject.environment);
        subject.fixedVariables =
            setup->unsetVariables + setup->environment.keys() + setup->workaround.keys();
        subject.root = setup->softwareRoot();
    }
    subject.isSystem = isUnnamed || subject.root == "/usr" || subject.root == "/usr/local"
                       || subject.root.section(u'/', 0, 2).section(u'-', 0, 0) == "/opt/rocm";
    findPython(subject);
    findLibraries(subject, isUnnamed);
    return subject;
}

QString libraryName(const QString &path)
{
    const QString name = lastPart(path).section(u'.', 0, 0);
    return name.startsWith("lib") ? name.sliced(3) : lastPart(path.section(u'/', 0, -2));
}
