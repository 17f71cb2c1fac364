#pragma once

#include "buildoptions.h"

#include "choice.h"

// How a choice is to be installed. Every member may be empty.
struct InstallOptions
{
    QString prefix;
    std::optional<int> jobs;
    QStringList packages; // instead of the stack's own list
    QStringList recipeFolders;
    StringMap localSources;    // "hip" or "hip.headers", to an archive
    QString base;              // a ready-made ROCm to build on
    QString index;             // a mirror of the stack's
    QString pythonEnvironment; // an existing one to install into
    bool raisesApuLimit = false;
    bool usesDkms = false;
    QStringList useCases; // of amdgpu-install
    BuildOptions build = {};

    // Without what belongs to other routes.
    InstallOptions suitedTo(const Stack &stack) const;

    bool concernRecipes() const
    {
        return !packages.isEmpty() || !recipeFolders.isEmpty() || !localSources.isEmpty()
               || !base.isEmpty();
    }
};
