#include "softwarescan.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "environmentscan.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace {

// Only links that stay inside a recording are followed.
QString resolved(const Sysroot &root, const QString &path)
{
    const QString base =
        root.isRecording() ? QFileInfo(root.localPath({})).canonicalFilePath() : QString();
    const QString real = QFileInfo(root.localPath(path)).canonicalFilePath();
    return real.startsWith(base + u'/') ? real.sliced(base.size()) : path;
}

QStringList programFolders(const Sysroot &root, const Session &session)
{
    QStringList folders{"/usr/bin", "/usr/local/bin"};
    if (!root.isRecording())
        folders += session.variable("PATH").split(u':', Qt::SkipEmptyParts);
    folders += session.homePath() + "/.local/bin";
    folders.removeDuplicates();
    // A version manager's shim runs whichever Python the current folder asks for. Windows drives
    // under WSL are slow to list.
    return filtered(folders, [](const QString &folder) {
        return folder.startsWith(u'/') && !folder.endsWith("/shims")
               && !folder.startsWith("/mnt/c/");
    });
}

QStringList managedPythons(const Sysroot &root, const Session &session)
{
    return root.list(session.homePath() + "/.pyenv/versions")
           + root.list(session.homePath() + "/.local/share/uv/python");
}

QString rocmVersionIn(const Sysroot &root, const QString &prefix)
{
    static const QRegularExpression number(R"(\A[0-9]+(\.[0-9]+)+)");
    const QString stated = number.match(root.text(prefix + "/.info/version")).captured();
    if (!stated.isEmpty())
        return stated;
    // Distributions install no version file, but HIP's library is named after its release.
    for (const QString &folder : QStringList{"/lib/x86_64-linux-gnu", "/lib64", "/lib"}) {
        const QStringList found = root.list(prefix + folder, "libamdhip64.so.*.*");
        if (!found.isEmpty())
            return lastPart(found.last()).section(u'.', 2, 3);
    }
    return {};
}

QString runtimeIn(const Sysroot &root, const QStringList &folders)
{
    for (const QString &folder : folders) {
        for (const QString &name : QStringList{"/libhsa-runtime64.so.1", "/libhsa-runtime64.so"}) {
            if (root.exists(folder + name))
                return folder + name;
        }
    }
    return {};
}

QStringList libraryFolders(const QString &prefix)
{
    return {prefix + "/lib", prefix + "/lib64", prefix + "/lib/x86_64-linux-gnu"};
}

} // namespace

std::optional<QList<Python>> scanPythons(const Sysroot &root, const Session &session)
{
    if (!root.exists("/usr/bin"))
        return std::nullopt;
    QStringList folders = programFolders(root, session);
    for (const QString &prefix : managedPythons(root, session))
        folders.append(prefix + "/bin");

    constexpr int OldestMinor = 6;
    constexpr int NewestMinor = 25;
    QList<Python> pythons;
    QStringList seen;
    for (const QString &folder : std::as_const(folders)) {
        for (int minor = OldestMinor; minor <= NewestMinor; ++minor) {
            const QString version = "3." + QString::number(minor);
            if (!root.exists(folder + "/python" + version))
                continue;
            // A virtual environment's Python counts as the one that it was made from.
            const QString path = resolved(root, folder + "/python" + version);
            if (seen.contains(path))
                continue;
            seen.append(path);
            // Debian ships the venv module with Python, but not the ensurepip that it needs.
            const QString prefix = path.section(u'/', 0, -3);
            const QString ensurepip = "/python" + version + "/ensurepip/__init__.py";
            pythons.append({path, version,
                            root.exists(prefix + "/lib" + ensurepip)
                                || root.exists(prefix + "/lib64" + ensurepip)});
        }
    }
    std::ranges::stable_sort(pythons, std::greater(),
                             [](const Python &python) { return leadingVersion(python.version); });
    return pythons;
}

StringMap scanTools(const Sysroot &root, const Session &session)
{
    QStringList folders = programFolders(root, session);
    for (const QString &name : QStringList{".cargo", "miniforge3", "miniconda3", "anaconda3"})
        folders.append(session.homePath() + u'/' + name + "/bin");
    StringMap tools;
    const QStringList names{"uv",     "conda",  "mamba",   "micromamba",
                            "docker", "podman", "toolbox", "hipcc"};
    for (const QString &name : names) {
        const auto found = std::ranges::find_if(
            folders, [&](const QString &folder) { return root.exists(folder + u'/' + name); });
        if (found != folders.end())
            tools.insert(name, *found + u'/' + name);
    }
    return tools;
}

QStringList sitePackagesOf(const Sysroot &root, const QString &prefix)
{
    QStringList folders;
    for (const QString &python :
         root.list(prefix + "/lib", "python3*") + root.list(prefix + "/lib64", "python3*")) {
        folders += root.list(python, "*-packages");
    }
    return folders;
}

std::optional<Installation> findPyTorch(const Sysroot &root, const QString &prefix)
{
    for (const QString &site : sitePackagesOf(root, prefix)) {
        const QString source = root.text(site + "/torch/version.py");
        if (source.isEmpty())
            continue;
        const auto valueOf = [&](const QString &name) {
            const QRegularExpression assignment("^" + name + R"(\b[^=\n]*=\s*['"]([\w.+-]+)['"])",
                                                QRegularExpression::MultilineOption);
            return assignment.match(source).captured(1);
        };
        Installation torch{"pytorch", prefix, valueOf("__version__"), "cpu", false};
        if (!valueOf("hip").isEmpty())
            torch.build = "rocm";
        else if (!valueOf("cuda").isEmpty())
            torch.build = "cuda";
        return torch;
    }
    return std::nullopt;
}

QString findHsaRuntime(const Sysroot &root, const QString &prefix)
{
    QStringList folders = libraryFolders(prefix);
    for (const QString &site : sitePackagesOf(root, prefix))
        folders += QStringList{site + "/_rocm_sdk_core/lib", site + "/torch/lib"};
    return runtimeIn(root, folders);
}

QList<Installation> scanInstallations(const Sysroot &root, const Session &session,
                                      const QStringList &ourPrefixes,
                                      const QStringList &knownEnvironments)
{
    const QString home = session.homePath();
    QStringList places =
        ourPrefixes + root.list("/opt", "rocm*") + root.list("/opt/rocm", "core-*");
    places +=
        {"/usr", "/usr/local", "/opt/venv", home + "/.local", home + "/.venv", home + "/venv"};
    for (const QString &name : QStringList{"ROCM_PATH", "VIRTUAL_ENV", "CONDA_PREFIX"})
        places += session.variable(name);
    places += knownEnvironments + usualEnvironments(root, session) + managedPythons(root, session);

    QList<Installation> installations;
    QStringList seen;
    for (const QString &place : std::as_const(places)) {
        if (!place.startsWith(u'/') || !root.exists(place))
            continue;
        const QString prefix = resolved(root, place);
        if (seen.contains(prefix))
            continue;
        seen.append(prefix);
        const bool isOurs = std::ranges::any_of(ourPrefixes, [&](const QString &ours) {
            return place == ours
                   || (place.startsWith(ours + u'/') && !knownEnvironments.contains(place));
        });
        if (!runtimeIn(root, libraryFolders(prefix)).isEmpty())
            installations.append({"rocm", prefix, rocmVersionIn(root, prefix), {}, isOurs});
        if (std::optional<Installation> torch = findPyTorch(root, prefix)) {
            torch->isOurs = isOurs;
            torch->isEnvironment = isEnvironment(root, prefix);
            installations.append(*torch);
        }
    }
    return installations;
}
