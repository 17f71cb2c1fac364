#include "machinefindings.h"

#include "core/base/lists.h"
#include "core/base/words.h"
#include "driverfindings.h"
#include "rules.h"
#include "variablefindings.h"

namespace {

constexpr qint64 GiB = qint64(1) << 30;
constexpr qint64 PageBytes = 4096;

Findings gpuFindings(const Catalogue &catalogue, const Machine &machine, const Gpu &gpu)
{
    Findings findings = mapped(matchRules(catalogue, machine, gpu), &RuleMatch::finding);
    if (!catalogue.target(gpu.target)) {
        findings.append(catalogue.finding(
            "newer-gpu", {{"gpu", gpu.label()}, {"date", catalogue.date.toString(Qt::ISODate)}},
            {gpu.pci}));
    }
    // Raising the limit is no use while the kernel keeps the APU out of system memory.
    const std::optional<qint64> pages = advisedApuPages(machine, gpu);
    const qint64 planned = std::min(machine.kernel.plannedApuPages.value_or(0), GiB) * PageBytes;
    if (pages && planned > *gpu.gttBytes) {
        findings.append(catalogue.finding("restart-for-memory",
                                          {{"gpu", gpu.name}, {"wanted", formatBytes(planned)}}));
    } else if (pages && !findBy(findings, &Finding::id, "apu-memory-limited")) {
        findings.append(catalogue.finding("low-gtt",
                                          {{"gpu", gpu.name},
                                           {"limit", formatBytes(*gpu.gttBytes)},
                                           {"memory", formatBytes(*machine.memoryBytes)},
                                           {"wanted", formatBytes(*pages * PageBytes)},
                                           {"pages", QString::number(*pages)}},
                                          {gpu.label()}));
    }
    return findings;
}

Findings diskFindings(const Catalogue &catalogue, const Machine &machine)
{
    constexpr qint64 ComfortableHome = 10 * GiB;
    constexpr qint64 ComfortableTemporary = 5 * GiB;
    Findings findings;
    const auto check = [&](const DiskSpace &disk, qint64 comfortable, const QString &key) {
        if (disk.freeBytes && *disk.freeBytes < comfortable) {
            findings.append(catalogue.finding(
                key, {{"path", disk.path}, {"free", formatBytes(*disk.freeBytes)}}));
        }
    };
    check(machine.home, ComfortableHome, "home-nearly-full");
    check(machine.temporary, ComfortableTemporary, "small-temporary-folder");
    return findings;
}

} // namespace

Findings machineFindings(const Catalogue &catalogue, const Machine &machine)
{
    Findings findings = driverFindings(catalogue, machine) + variableFindings(catalogue, machine);
    if (machine.distribution.id == "nixos")
        findings.append(catalogue.finding("nixos"));
    // An iGPU beside a card will be hidden, so its weaknesses do not matter.
    const bool hasCard = std::ranges::any_of(machine.gpus, [](const Gpu &gpu) {
        return gpu.kind == GpuKind::Discrete && gpu.isForThisSystem();
    });
    for (const Gpu &gpu : machine.gpus) {
        if (gpu.isForThisSystem() && !(hasCard && gpu.isApu()))
            findings += gpuFindings(catalogue, machine, gpu);
    }
    return prioritised(findings + diskFindings(catalogue, machine));
}

Findings awaitedFindings(const Catalogue &catalogue, const Machine &machine)
{
    const bool awaitsLogin =
        findBy(machine.devices, &DeviceAccess::state, DeviceAccess::State::NeedsNewLogin);
    return filtered(machineFindings(catalogue, machine), [&](const Finding &finding) {
        return finding.id == "restart-needed" || (awaitsLogin && finding.id == "kfd-permission");
    });
}

// The kernel's default is half of the memory. Under a third, somebody has lowered it.
std::optional<qint64> advisedApuPages(const Machine &machine, const Gpu &gpu)
{
    if (!gpu.isApu() || !gpu.gttBytes || !machine.memoryBytes)
        return std::nullopt;
    const qint64 usable = std::max(*gpu.gttBytes, gpu.vramBytes.value_or(0));
    const qint64 advised = *machine.memoryBytes * 3 / 4 / GiB * GiB;
    if (usable >= *machine.memoryBytes / 3 || advised <= usable)
        return std::nullopt;
    return advised / PageBytes;
}
