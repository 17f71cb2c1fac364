#pragma once

#include "core/plan/buildsecrets.h"
#include "core/plan/installoptions.h"
#include "core/plan/plan.h"
#include "core/routes/container/containercommands.h"

// A plan as the recipe for a container image.
struct ContainerExport
{
    QString containerfile;
    StringMap contextFiles; // by their name beside the Containerfile: the user's local sources
    BuildSecrets secrets;
    QString image;
    Text summary;
};

Result<ContainerExport> exportContainer(const Catalogue &catalogue, const Choice &choice,
                                        const InstallOptions &options);
// Writes the Containerfile and its context; an existing Containerfile is not replaced.
Result<ImageBuild> saveContainerExport(const ContainerExport &container, const QString &folder);
