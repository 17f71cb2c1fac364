#pragma once

#include "core/recipes/selection.h"

// A ROCm that is installed already, and that a build takes as much as possible from.
struct ReadyMadeRocm
{
    QString folder;
    QString release; // whose tags fit it

    // Where a distribution keeps what AMD's packages have in lib, lib/llvm and amdgcn/bitcode.
    struct Places
    {
        QString libraries;
        QString llvm;
        QString deviceLibraries;
    };
    std::optional<Places> distribution;

    // Where it has a file that is named as in AMD's layout.
    QString locate(const QString &path) const;
};

// Fails unless the folder holds a ROCm of the same line as the given release.
Result<ReadyMadeRocm> openReadyMade(const QString &typedFolder, const QString &release);

// Replaces the packages that it has, with code for their targets, by one that links to its files.
Result<> takeFromReadyMade(Selection &selection, const ReadyMadeRocm &rocm, const RecipeBook &book);
