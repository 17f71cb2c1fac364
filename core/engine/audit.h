#pragma once

#include "core/store/filetree.h"
#include "core/store/setup.h"

// What is wrong with a package whose commands all succeeded.
struct Audit
{
    // In a file of the prefix's own bin or lib folder, which has to work by itself.
    std::optional<Error> fault;
    // Deeper down, where a plug-in may rely on whatever loads it.
    std::optional<Error> doubt;
};

// Looks for undefined symbols, libraries of another ROCm, and libraries that have GPU code but none
// for one of the targets. Blocks.
Audit auditPackage(const Setup &setup, const QList<FileEntry> &files, const QStringList &targets);
