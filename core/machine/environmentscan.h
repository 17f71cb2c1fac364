#pragma once

#include "sessionscan.h"

// Finds the user's Python environments by file names alone, and runs none of them.

// A virtual environment, as venv and uv make it, or one of conda's.
bool isEnvironment(const Sysroot &root, const QString &folder);
// The one that an application's folder holds. Any other folder is given back as it is.
QString environmentIn(const Sysroot &root, const QString &folder);
// Those in the places where people and installers usually put them.
QStringList usualEnvironments(const Sysroot &root, const Session &session);
// "ComfyUI" for ".../ComfyUI/venv".
QString nameOfEnvironment(const QString &folder);

// Those whose PyTorch can use no GPU of this machine, though it has one from AMD.
QList<Installation> environmentsToFix(const Machine &machine);
