#pragma once

#include "sessionscan.h"

// All of these read file names and small files only: starting interpreters would be slow, and
// would run code from a recording.

// The newest first. Unknown for a recording that has no programs in it.
std::optional<QList<Python>> scanPythons(const Sysroot &root, const Session &session);
StringMap scanTools(const Sysroot &root, const Session &session);
QList<Installation> scanInstallations(const Sysroot &root, const Session &session,
                                      const QStringList &ourPrefixes,
                                      const QStringList &knownEnvironments);

// The folders in which a Python environment, or /usr, keeps its packages.
QStringList sitePackagesOf(const Sysroot &root, const QString &prefix);
std::optional<Installation> findPyTorch(const Sysroot &root, const QString &prefix);
// The HSA runtime that programs get from a ROCm folder, a Python environment or /usr.
QString findHsaRuntime(const Sysroot &root, const QString &prefix);
