#pragma once

#include "core/base/result.h"

#include <functional>

// Which setups exist, and which one is in use.
struct SetupRegistry
{
    QStringList prefixes;
    QString current;
    QString previous; // what rolling back returns to

    void add(const QString &prefix);
    void makeCurrent(const QString &prefix);
    void remove(const QString &prefix);
    QStringList prefixesNamed(const QString &folderName) const;
};

Result<SetupRegistry> loadSetupRegistry();
// What was typed as an absolute path, or else the one setup whose folder has that name.
QString folderOrSetup(const QString &typed);
// Reads, changes and writes under a lock. A damaged registry is set aside first.
Result<> changeSetupRegistry(const std::function<void(SetupRegistry &)> &change);
