#pragma once

#include "core/model/request.h"
#include "core/plan/containerfile.h"

struct SavedImage
{
    QString name;
    Text summary;
    QList<ContainerCommands> commands; // that build and start it
};

// Writes an install into the folder as a Containerfile, instead of carrying it out. Blocks.
Result<SavedImage> saveAsImage(const Request &request, const QString &folder,
                               const Catalogue &catalogue, const Machine &machine);
