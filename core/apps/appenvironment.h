#pragma once

#include "core/store/installedapplication.h"

#include <QProcessEnvironment>

// The user's variables, the setup's, and what leads to the application's own programs and Python.
QProcessEnvironment environmentOf(const InstalledApplication &application,
                                  const std::optional<Backend> &backend);
// With its program found on that environment's PATH.
QStringList withFullPath(QStringList command, const QProcessEnvironment &environment);

// Fails for one that is damaged. Moves a PyTorch that a plug-in has put in front of the base's to
// the backups, and says so.
Result<QList<Text>> makeReady(const InstalledApplication &application);
