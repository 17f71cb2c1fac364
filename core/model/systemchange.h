#pragma once

#include "core/base/enumids.h"
#include "core/base/json.h"

// All that the root helper can be asked to do.
enum class Operation {
    InstallPackages,       // MANAGER NAME...
    AddRepository,         // ID
    AmdgpuInstall,         // ID USECASE[,USECASE...] dkms|no-dkms
    JoinGroup,             // GROUP
    SetApuMemory,          // MANAGER PAGES
    ResetPerformanceLevel, // PCI-ADDRESS
    Undo                   // NUMBER
};
constexpr auto idsOf(Operation)
{
    return std::array{"install-packages",
                      "add-repository",
                      "amdgpu-install",
                      "join-group",
                      "set-apu-memory",
                      "reset-performance-level",
                      "undo"};
}

struct SystemChange
{
    Operation operation = Operation::InstallPackages;
    QStringList arguments;

    bool operator==(const SystemChange &other) const = default;
};

using SystemChanges = QList<SystemChange>;

// Where SetApuMemory writes its setting.
constexpr char ApuMemoryFile[] = "/etc/modprobe.d/rocm-assistant-ttm.conf";

Text describe(const SystemChange &change);

// The helper's command line: changes separated by a "+".
QStringList toArguments(const SystemChanges &changes);

QJsonObject toJson(const SystemChange &change);
SystemChange systemChangeFromJson(const QJsonObject &json);
