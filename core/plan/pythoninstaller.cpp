#include "pythoninstaller.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/recipes/expand.h"
#include "core/store/environmentjournal.h"
#include "core/store/secretaddressfile.h"

#include <QFileInfo>

QMap<QString, QByteArray> installerFiles()
{
    QMap<QString, QByteArray> files;
    for (const QString &file : entriesOf(":/wheels"))
        files.insert(file, readFile(":/wheels/" + file, 1 << 20).value());
    return files;
}

QStringList installerCommand(const Setup &setup, const QStringList &arguments)
{
    const QStringList python{literal(setup.pythonEnvironment) + "/bin/python", "-E", "-s", "-B",
                             "-u"};
    const QStringList places{"--records", recordFolder(setup.prefix),
                             "--backups", environmentBackupFolder(setup.pythonEnvironment),
                             "--secrets", secretAddressesFile(setup.prefix)};
    return python
           + QStringList{"${files}/install_wheels.py", "--step", "${name}", "--work", "${build}"}
           + mapped(places + arguments, literal);
}

QStringList environmentCommand(const Setup &setup, const QStringList &creation)
{
    const QStringList folders{setup.pythonEnvironment, recordFolder(setup.prefix)};
    return QStringList{"sh", "${files}/make-environment.sh"} + mapped(folders + creation, literal);
}

QStringList creationCommandOf(const PlannedPackage &environment)
{
    return expand(environment.commands.value(0).arguments.mid(environmentCommand({}, {}).size()),
                  {});
}

PlannedPackage inPlacePackage(const QString &name, const Text &title, const QStringList &command)
{
    PlannedPackage package;
    package.kind = PlannedPackage::Kind::InPlace;
    package.name = name;
    package.title = title;
    package.files = installerFiles();
    package.commands = {{Phase::Install, command}};
    return package;
}

PlannedPackage installerPackage(const QString &name, const Text &title, const Setup &setup,
                                const QStringList &arguments)
{
    return inPlacePackage(name, title, installerCommand(setup, arguments));
}

bool runsInstaller(const PlannedPackage &package)
{
    return package.kind == PlannedPackage::Kind::InPlace && package.name != PythonPackage;
}

void waitForPythonBuilds(PlannedPackage &package, const Plan &plan)
{
    for (const QString &name : plan.withDependants({QString(PythonPackage)})) {
        const PlannedPackage &other = *findBy(plan.packages, &PlannedPackage::name, name);
        if (other.kind == PlannedPackage::Kind::Build && other.host.contains("python"))
            package.needs = united(package.needs, {name});
    }
}

Plan withCurrentScripts(Plan plan)
{
    for (PlannedPackage &package : plan.packages) {
        if (package.writesToPython())
            package.files.insert(installerFiles());
    }
    return plan;
}
