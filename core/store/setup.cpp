#include "setup.h"

#include "core/base/files.h"
#include "core/base/locations.h"

#include <QFileInfo>

#include <filesystem>

QString Setup::softwareRoot() const
{
    if (route == Route::System)
        return environment.value("ROCM_PATH", "/usr");
    return pythonEnvironment.isEmpty() ? prefix : pythonEnvironment;
}

Text Setup::summaryWithPlace() const
{
    return Text::tr("%1, in %2").arg(summary(), withTilde(prefix));
}

Text Setup::summary() const
{
    if (rocm.isEmpty())
        return Text::tr("Your own packages");
    return describeVersions(rocm, components.contains("torch"), pytorch);
}

QJsonObject toJson(const Setup &setup)
{
    return {{"prefix", setup.prefix},
            {"stack", orNull(setup.stack)},
            {"chosen", orNull(setup.chosenStack)},
            {"route", toId(setup.route)},
            {"rocm", orNull(setup.rocm)},
            {"pytorch", orNull(setup.pytorch)},
            {"python", orNull(setup.python)},
            {"targets", toJson(setup.targets)},
            {"components", toJson(setup.components)},
            {"python_environment", orNull(setup.pythonEnvironment)},
            {"env", toJson(setup.environment)},
            {"unset", toJson(setup.unsetVariables)},
            {"program_folders", toJson(setup.programFolders)},
            {"library_folders", toJson(setup.libraryFolders)},
            {"finished", setup.isFinished},
            {"workaround", toJson(setup.workaround)}};
}

Setup setupFromJson(const QJsonObject &json)
{
    return {.prefix = json["prefix"].toString(),
            .stack = json["stack"].toString(),
            .chosenStack = json["chosen"].toString(),
            .route = fromId<Route>(json["route"].toString()).value_or(Route::Source),
            .rocm = json["rocm"].toString(),
            .pytorch = json["pytorch"].toString(),
            .python = json["python"].toString(),
            .targets = toStringList(json["targets"]),
            .components = toStringList(json["components"]),
            .pythonEnvironment = json["python_environment"].toString(),
            .environment = toStringMap(json["env"]),
            .unsetVariables = toStringList(json["unset"]),
            .programFolders = toStringList(json["program_folders"]),
            .libraryFolders = toStringList(json["library_folders"]),
            .isFinished = json["finished"].toBool(),
            .workaround = toStringMap(json["workaround"])};
}

QString recordFolder(const QString &prefix)
{
    return prefix + u'/' + RecordFolderName;
}

QString setupFile(const QString &prefix)
{
    return recordFolder(prefix) + "/setup.json";
}

QString prefixId(const QString &prefix)
{
    return digestOf({{"prefix", prefix}}).left(16);
}

QString workFolderFor(const QString &prefix)
{
    return Locations::cache() + "/work/" + prefixId(prefix);
}

QString stateFolderFor(const QString &prefix)
{
    return Locations::state() + "/runs/" + prefixId(prefix);
}

QString constraintsFile(const QString &prefix)
{
    return recordFolder(prefix) + "/constraints.txt";
}

bool isSetup(const QString &prefix)
{
    return QFileInfo(recordFolder(prefix)).isDir();
}

Result<Setup> loadSetup(const QString &prefix)
{
    Result<Setup> setup = loadJson(setupFile(prefix)).map(setupFromJson);
    std::error_code isGone;
    if (setup
        && !std::filesystem::equivalent(QFileInfo(prefix).filesystemFilePath(),
                                        QFileInfo(setup->prefix).filesystemFilePath(), isGone)) {
        return failure("setup-moved",
                       Text::tr("The setup in %1 was made for %2, and works only there.")
                           .arg(prefix, setup->prefix));
    }
    return setup;
}

Result<> saveSetup(const Setup &setup)
{
    return saveJson(setupFile(setup.prefix), toJson(setup));
}
