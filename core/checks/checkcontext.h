#pragma once

#include "check.h"
#include "childcheck.h"
#include "installundertest.h"

#include "core/machine/machine.h"
#include "core/machine/startupfiles.h"

// A GPU as the HSA runtime presents it: under an override, with the target that it poses as.
struct Agent
{
    int index = 0;
    QString targetId; // with its features
    QString name;
    QString pci;
    QString uuid = {};

    QString target() const { return targetId.section(u':', 0, 0); }
};

// What one check on one GPU has to work with.
struct CheckContext
{
    CheckContext(const Catalogue &catalogue, const InstallUnderTest &install,
                 const std::function<bool()> &isCancelled);

    const Catalogue &catalogue;
    InstallUnderTest install;
    Machine machine; // with the install's variables
    QList<ShellStartup> startupFiles;
    ChildLimits limits;
    bool anyDevice = false;
    QList<Agent> agents;

    Text name;                // of the check
    std::optional<Agent> gpu; // none for a check of the whole install

    // The install's, with a crash being watched and with HIP and OpenCL seeing only this GPU.
    QProcessEnvironment environment() const;
    ChildCommand probe(const QStringList &arguments, const QByteArray &input = {}) const;

    CheckResult result(CheckStatus status, const Text &detail) const;
    // A failure or a warning, as the first of the findings has it.
    CheckResult result(const Findings &findings) const;
    // Fills in {name} and {gpu}.
    Finding finding(const QString &key, const QStringList &evidence = {},
                    Placeholders values = {}) const;
};

// Those that HIP_VISIBLE_DEVICES leaves to programs.
QList<Agent> visibleToHip(const QList<Agent> &agents, const QProcessEnvironment &environment);
// The GPUs as the runtime would present them, for when it cannot be asked.
QList<Agent> presumedAgents(const Machine &machine);
