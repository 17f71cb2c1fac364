#include "setuplifecycle.h"

#include "activation.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "jupyterkernel.h"
#include "setupregistry.h"

#include <QFile>
#include <QMutex>
#include <QSet>

namespace {

// The wheel installer may have had to step down to an older release.
void adoptWheelRecord(Setup &setup)
{
    const Result<QJsonObject> record = loadJson(recordFolder(setup.prefix) + "/wheels.json");
    if (!record)
        return;
    setup.stack = (*record)["stack"].toString();
    setup.rocm = (*record)["rocm"].toString();
    setup.pytorch = (*record)["pytorch"].toString();
}

QStringList examplesFor(const Setup &setup)
{
    const StringMap componentOf{{"squares.hip", "hip-dev"},
                                {"squares_opencl.c", "opencl"},
                                {"fit_line.py", "torch"},
                                {"first_steps.ipynb", "torch"}};
    return filtered(componentOf.keys(), [&](const QString &name) {
        return setup.components.contains(componentOf[name]);
    });
}

Result<> writeOwnFiles(const Setup &setup)
{
    Result<Manifest> manifest = loadManifest(setup.prefix, OwnFilesManifest);
    RETURN_ON_ERROR(manifest);
    const auto record = [&](const QString &path) {
        manifest->files.removeIf([&](const FileEntry &entry) { return entry.path == path; });
        manifest->files.append(statEntry(setup.prefix, path).value_or(FileEntry{.path = path}));
    };
    const StringMap scripts{{"activate", posixActivation(setup)},
                            {"activate.fish", fishActivation(setup)}};
    for (const auto &[path, text] : scripts.asKeyValueRange()) {
        const QByteArray contents = text.toUtf8();
        if (readFile(setup.prefix + u'/' + path, contents.size()) != contents)
            RETURN_ON_ERROR(writeFile(setup.prefix + u'/' + path, contents));
        record(path);
    }
    // An example that exists is left alone, since the user may have edited it.
    for (const QString &name : examplesFor(setup)) {
        const QString path = "examples/" + name;
        if (statEntry(setup.prefix, path))
            continue;
        RETURN_ON_ERROR(
            writeFile(setup.prefix + u'/' + path, readFile(":/" + path, 1 << 20).value()));
        record("examples");
        record(path);
    }
    return saveManifest(setup.prefix, *manifest);
}

// The user's own files beside these are never taken for an installer's.
bool isInPythonEnvironment(const QString &path)
{
    static const QStringList parts{"bin",          "env",        "etc",   "include",  "lib",
                                   "lib64",        "man",        "share", "pip.conf", "pyvenv.cfg",
                                   "CACHEDIR.TAG", ".gitignore", ".lock"};
    return parts.contains(path.section(u'/', 0, 0));
}

} // namespace

Result<> claimPrefix(const Setup &setup)
{
    static QMutex mutex;
    const QMutexLocker locker(&mutex);
    if (loadSetup(setup.prefix))
        return {};
    RETURN_ON_ERROR(saveSetup(setup));
    return changeSetupRegistry([&](SetupRegistry &registry) { registry.add(setup.prefix); });
}

Result<> rememberExistingFiles(const QString &prefix, const QString &snapshotFile)
{
    if (loadJson(snapshotFile))
        return {};
    return saveJson(snapshotFile, {{"paths", toJson(mapped(walkTree(prefix), &FileEntry::path))}});
}

Result<> recordNewFiles(const QString &prefix, const QString &snapshotFile, Manifest manifest)
{
    const Result<QJsonObject> snapshot = loadJson(snapshotFile);
    RETURN_ON_ERROR(snapshot);
    const Result<Manifest> earlier = loadManifest(prefix, manifest.name);
    RETURN_ON_ERROR(earlier);
    const QStringList existing = toStringList((*snapshot)["paths"]);
    QSet<QString> foreign(existing.begin(), existing.end());
    for (const FileEntry &entry : earlier->files)
        foreign.remove(entry.path);
    manifest.files = filtered(walkTree(prefix), [&](const FileEntry &entry) {
        return !foreign.contains(entry.path) && isInPythonEnvironment(entry.path);
    });
    return saveManifest(prefix, manifest);
}

void keepEarlierParts(Setup &setup, const Setup &earlier)
{
    QStringList components = setup.components + earlier.components;
    components.removeDuplicates();
    setup.libraryFolders += earlier.libraryFolders;
    setup.libraryFolders.removeDuplicates();
    if (setup.rocm.isEmpty() && !earlier.rocm.isEmpty()) {
        setup = earlier;
        setup.isFinished = false;
        setup.workaround.clear();
    }
    setup.components = components;
}

Result<> finishSetup(Setup &setup, EarlierParts earlier)
{
    RETURN_ON_ERROR(claimPrefix(setup));
    const Result<Setup> recorded = loadSetup(setup.prefix);
    if (earlier == EarlierParts::Kept && recorded && recorded->isFinished) {
        keepEarlierParts(setup, *recorded);
        setup.workaround = recorded->workaround;
    }
    adoptWheelRecord(setup);
    const Result<QMap<QString, Manifest>> manifests = loadManifests(setup.prefix);
    RETURN_ON_ERROR(manifests);
    for (const Manifest &manifest : *manifests)
        setup.environment.insert(manifest.exports);
    RETURN_ON_ERROR(writeOwnFiles(setup));
    if (setup.components.contains("jupyter"))
        RETURN_ON_ERROR(installJupyterKernel(setup));
    setup.isFinished = true;
    RETURN_ON_ERROR(saveSetup(setup));
    return changeSetupRegistry(
        [&](SetupRegistry &registry) { registry.makeCurrent(setup.prefix); });
}

Result<> setWorkaround(const QString &prefix, const StringMap &variables)
{
    Result<Setup> setup = loadSetup(prefix);
    RETURN_ON_ERROR(setup);
    setup->workaround = variables;
    RETURN_ON_ERROR(writeOwnFiles(*setup));
    return saveSetup(*setup);
}
