#pragma once

#include "childcheck.h"

#include <optional>

// What an interpreter says that it can import. Only it knows what shows through from other
// environments, and where an editable install keeps its code.
struct PythonScan
{
    enum class Torch { None, Rocm, Other, Unknown };

    std::optional<ChildOutcome> failure; // if it gave no answer
    QString version;                     // "3.12"
    QStringList searchPath;
    QStringList modules; // the paths of the packages, and of pip's records of them
    Torch torch = Torch::None;
    QString torchVersion;
};

// Blocks.
PythonScan scanPython(const QString &python, const QProcessEnvironment &environment);

// Whether a path is a module of that name, or a record that it was installed.
bool belongsToPackage(const QString &path, const QString &name);
