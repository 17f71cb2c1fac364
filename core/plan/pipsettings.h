#pragma once

#include <QProcessEnvironment>

// For every pip and uv that we start, directly or through a build. Of the user's settings, in
// variables and in pip's files, only those remain that say where downloads come from and how.
// Others, such as "target" or "user", would make an install succeed somewhere else.
// A Python environment can have a file of its own.
QProcessEnvironment withOnlyNetworkSettings(QProcessEnvironment environment,
                                            const QString &pythonEnvironment = {});
