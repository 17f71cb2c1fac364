#pragma once

#include "core/model/packagemanager.h"

// The commands of one package manager. Package names are appended to them.
struct ManagerCommands
{
    QStringList refresh;
    QStringList simulateInstall;
    QStringList install;
    QStringList listInstalled;
    // Empty where removing refuses by itself to take anything else along.
    QStringList simulateRemove;
    // The same, with whatever only those packages needed. Empty where there is no such command.
    QStringList simulateTidy = {};
    QStringList remove;
    // Matches the lines of a simulation that announce a removal, and captures the package if it
    // can.
    QString removalPattern;
    // Captures each package that the output of an install says it has installed.
    QString installedPattern;
    QStringList rebuildBootImage;
};

// What apt does with a configuration file that differs from its package's.
enum class ChangedConfiguration { Keep, Replace };

ManagerCommands commandsOf(PackageManager manager,
                           ChangedConfiguration changed = ChangedConfiguration::Keep);
QStringList packagesIn(const QString &outputOfList);
