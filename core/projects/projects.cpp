#include "projects.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/machine/softwarescan.h"
#include "projectenvironment.h"

#include <QDir>
#include <QUrl>

namespace {

QString projectsFile(const QString &prefix)
{
    return stateFolderFor(prefix) + "/projects.json";
}

QStringList recordedProjects(const QString &prefix)
{
    return toStringList(loadJson(projectsFile(prefix)).value_or(QJsonObject()).value("projects"));
}

// For projects that have been moved, and those of 0.1.0, which kept no list.
QStringList environmentsNearHome()
{
    constexpr int Depth = 5;
    constexpr qsizetype MostFolders = 50'000;
    QStringList environments;
    QStringList level{QDir::homePath()};
    qsizetype seen = 0;
    for (int depth = 0; depth < Depth; ++depth) {
        for (const QString &folder : std::exchange(level, {})) {
            const QStringList names = QDir(folder).entryList(
                QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks);
            for (const QString &name : names) {
                if (++seen > MostFolders)
                    return environments;
                const QString path = folder + u'/' + name;
                if (QFileInfo::exists(path + "/pyvenv.cfg"))
                    environments.append(path);
                else if (!name.startsWith(u'.') || name.contains("env"))
                    level.append(path);
            }
        }
    }
    return environments;
}

bool dependsOn(const QString &environment, const QString &prefix)
{
    const QByteArray place = '\'' + QFile::encodeName(prefix + u'/').toHex();
    return std::ranges::any_of(sitePackagesOf({}, environment), [&](const QString &site) {
        return readFile(site + u'/' + ProjectLinkFile, 1 << 16)
            .value_or(QByteArray())
            .contains(place);
    });
}

} // namespace

Result<> addProject(const Setup &setup, const QString &folder)
{
    const bool isOfAnother =
        isProjectEnvironment(folder) && !dependsOn(folder, setup.pythonEnvironment);
    RETURN_ON_ERROR(isOfAnother ? redirectProjectEnvironment(setup, folder)
                                : createProjectEnvironment(setup, folder));
    QStringList projects = recordedProjects(setup.prefix) << folder;
    projects.removeDuplicates();
    return saveJson(projectsFile(setup.prefix), {{"projects", toJson(projects)}});
}

Result<> takeOverProject(const Setup &setup, const QString &folder)
{
    const bool isToDo = isProjectEnvironment(folder) && !dependsOn(folder, setup.pythonEnvironment);
    return isToDo ? addProject(setup, folder) : Result<>();
}

QStringList recordedProjectsOf(const Setup &setup)
{
    return filtered(recordedProjects(setup.prefix), [&](const QString &folder) {
        return dependsOn(folder, setup.pythonEnvironment);
    });
}

QStringList projectsOf(const QString &prefix)
{
    QStringList candidates = recordedProjects(prefix) + environmentsNearHome();
    candidates.removeDuplicates();
    const QString constraints =
        QUrl::fromLocalFile(constraintsFile(prefix)).toString(QUrl::FullyEncoded);
    // With a setup in an environment of the user's, pip's settings are all that leads to the
    // prefix.
    return filtered(candidates, [&](const QString &folder) {
        return !QString(folder + u'/').startsWith(prefix + u'/')
               && (dependsOn(folder, prefix)
                   || readTextFile(folder + "/pip.conf", 1 << 16)
                          .value_or(QString())
                          .contains(constraints));
    });
}
