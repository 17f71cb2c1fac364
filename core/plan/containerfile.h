#pragma once

#include "buildsecrets.h"
#include "containercommands.h"

// An install as the recipe for a container image. Each route writes its own instructions.
struct ContainerExport
{
    QString containerfile;
    StringMap contextFiles; // by their name beside the Containerfile: the user's local sources
    BuildSecrets secrets;
    QString image;
    Text summary;
};

// Writes the Containerfile and its context; an existing Containerfile is not replaced.
Result<ImageBuild> saveContainerExport(const ContainerExport &container, const QString &folder);

namespace Containerfile {

QString runLine(const QStringList &lines, const BuildSecrets &secrets = {});
QString runCommand(const QStringList &command, const BuildSecrets &secrets = {});
QString envLine(const QString &name, QString value, const QString &tail = {});
QString aptLine(const QStringList &packages);

} // namespace Containerfile
