#pragma once

#include "core/machine/machine.h"

struct ContainerCommands
{
    QString tool; // "docker", "podman" or "toolbox"
    QStringList commands;
};

struct ImageBuild
{
    QString folder;        // of the Containerfile
    StringMap secretFiles; // by the id that it mounts them with
};

// How to start an image with this machine's GPU, so that no work in it is lost. With a build, the
// image is built first.
QList<ContainerCommands> containerCommands(const Machine &machine, const StringMap &environment,
                                           const QString &image,
                                           const std::optional<ImageBuild> &build = {});
