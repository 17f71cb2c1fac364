#pragma once

#include "core/store/setup.h"
#include "pythonscan.h"

#include <QProcessEnvironment>

// The install that is being checked, ours or not.
struct InstallUnderTest
{
    QString root;
    std::optional<Setup> setup;
    bool isSystem = false;
    // The user's own plus the setup's activation, since that is what their programs will get.
    QProcessEnvironment environment;
    QStringList fixedVariables;   // set or unset after the user's shell has had its say
    QStringList unfinishedSetups; // passed over when no install was named

    QStringList rocmRoots; // the root, and the system's ROCm for an environment that relies on it
    QStringList libraries; // ROCm's and those built on it, in the order in which they are found
    QString python;
    PythonScan pythonScan;

    bool hasRocmTorch() const { return pythonScan.torch == PythonScan::Torch::Rocm; }
    // Whether this Python imports it, or has a record of installing it.
    bool hasPackage(const QString &name) const;
    // The install's folders of packages that hold it, if its Python searches none of them.
    QStringList unsearchedFoldersWith(const QString &name) const;
    // Whether ONNX Runtime, TensorFlow or JAX has the packages that make it one for ROCm.
    bool hasRocmPackagesOf(const QString &framework) const;
    // Whether its PyTorch is the install's concern, and not just what the system's Python has.
    bool answersForTorch() const;
    // False for an environment with a PyTorch of another kind and nothing else that needs ROCm.
    bool usesRocm() const;
    Text description() const;
    // Whether the setup was made with this component, which therefore must work.
    bool promises(const QString &component) const;
    // These are empty for what the install lacks.
    QString library(const QString &name) const; // "rocblas"
    QString program(const QStringList &relativePaths) const;
    QString module(const QString &wildcard) const;
    // With variables set, or unset where the value is empty.
    InstallUnderTest with(const StringMap &variables) const;
};

// Without a prefix: the current setup, else the system's ROCm. Blocks.
Result<InstallUnderTest> findInstall(const QString &prefix);

// "rocblas" for ".../librocblas.so.4".
QString libraryName(const QString &path);
