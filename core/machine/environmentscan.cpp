#include "environmentscan.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include <QDir>

namespace {

QStringList usualEnvironmentNames()
{
    return {"venv", ".venv", "env", ".env", "installer_files/env", "app/env"};
}

} // namespace

bool isEnvironment(const Sysroot &root, const QString &folder)
{
    return root.exists(folder + "/pyvenv.cfg") || root.exists(folder + "/conda-meta");
}

QString environmentIn(const Sysroot &root, const QString &folder)
{
    if (isEnvironment(root, folder))
        return folder;
    for (const QString &name : usualEnvironmentNames()) {
        if (isEnvironment(root, folder + u'/' + name))
            return folder + u'/' + name;
    }
    return folder;
}

QStringList usualEnvironments(const Sysroot &root, const Session &session)
{
    // A home folder can hold anything, and this runs at every start.
    constexpr qsizetype MostPerFolder = 300;
    static const QStringList parents{".",
                                     "AI",
                                     "ai",
                                     "apps",
                                     "Applications",
                                     "code",
                                     "dev",
                                     "git",
                                     "projects",
                                     "Projects",
                                     "src",
                                     "venvs",
                                     ".venvs",
                                     ".virtualenvs",
                                     "comfy",
                                     "pinokio/api",
                                     "StabilityMatrix/Data/Packages",
                                     "Applications/Data/Packages",
                                     ".conda/envs",
                                     "anaconda3/envs",
                                     "miniconda3/envs",
                                     "miniforge3/envs",
                                     "mambaforge/envs",
                                     "micromamba/envs",
                                     ".local/share/mamba/envs"};
    QStringList found;
    for (const QString &parent : parents) {
        const QString path = QDir::cleanPath(session.homePath() + u'/' + parent);
        for (const QString &folder : root.list(path).mid(0, MostPerFolder))
            found.append(environmentIn(root, folder));
    }
    return root.lines(session.homePath() + "/.conda/environments.txt")
           + filtered(found, [&](const QString &folder) { return isEnvironment(root, folder); });
}

QString nameOfEnvironment(const QString &folder)
{
    QString name = lastPart(folder);
    for (const QString &usual : usualEnvironmentNames()) {
        if (folder.endsWith(u'/' + usual))
            name = lastPart(folder.chopped(usual.size() + 1));
    }
    return name;
}

QList<Installation> environmentsToFix(const Machine &machine)
{
    QList<Installation> found = filtered(machine.installations, [&](const Installation &torch) {
        return torch.isEnvironment && !torch.isOurs && !machine.gpus.isEmpty()
               && (torch.build == "cpu" || (torch.build == "cuda" && !hasNvidiaGpu(machine)));
    });
    // One for the CPU may be meant so.
    std::ranges::stable_partition(found,
                                  [](const Installation &torch) { return torch.build == "cuda"; });
    return found;
}
