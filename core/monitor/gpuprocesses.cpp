#include "gpuprocesses.h"

#include "core/base/files.h"
#include "core/base/words.h"
#include "core/machine/kfdtopology.h"
#include "core/process/processtree.h"

#include <QSet>

#include <csignal>

namespace {

// "12 KiB", "3 MiB", or plain bytes.
std::optional<qint64> parseSize(const QString &text)
{
    const std::optional<qint64> number = parseNumber(text.section(u' ', 0, 0));
    const int shift = text.endsWith("KiB")   ? 10
                      : text.endsWith("MiB") ? 20
                      : text.endsWith("GiB") ? 30
                                             : 0;
    return number && *number < (qint64(1) << (50 - shift)) ? std::optional(*number << shift)
                                                           : std::nullopt;
}

void addMemory(std::optional<qint64> &sum, const StringMap &info, const QString &region)
{
    const QString size = info.value("drm-memory-" + region, info.value("drm-resident-" + region));
    if (const std::optional<qint64> bytes = parseSize(size))
        sum = sum.value_or(0) + *bytes;
}

void addStatus(GpuProcess &process, const Sysroot &root)
{
    const QString folder = "/proc/" + QString::number(process.pid);
    const ProcessInfo info =
        parseProcessStatus(root.text(folder + "/stat").toUtf8()).value_or(ProcessInfo());
    process.name = printable(root.text(folder + "/comm")).simplified().left(64);
    process.isAlive = root.exists(folder) && !info.isZombie;
    process.cpuTicks = info.ownTicks;
    process.startTicks = info.startTicks;
}

void addComputeProcesses(QMap<int, GpuProcess> &processes, const Sysroot &root,
                         const QString &gpuId)
{
    for (const QString &folder : root.list("/sys/class/kfd/kfd/proc", "[1-9]*")) {
        const std::optional<qint64> vram = root.number(folder + "/vram_" + gpuId);
        const auto queues =
            std::ranges::count_if(root.list(folder + "/queues"), [&](const QString &queue) {
                return root.text(queue + "/gpuid") == gpuId;
            });
        // A process has a counter for every GPU, whether it uses it or not.
        if (vram.value_or(0) == 0 && queues == 0)
            continue;
        // The same buffers can show in its DRM file too, so the two are not added.
        GpuProcess &process = processes[lastPart(folder).toInt()];
        process.vramBytes = std::max(process.vramBytes, vram);
        process.computeQueues = int(queues);
    }
}

} // namespace

QJsonObject toJson(const GpuProcess &process)
{
    return {{"pid", process.pid},
            {"name", orNull(process.name)},
            {"vram_bytes", orNull(process.vramBytes)},
            {"gtt_bytes", orNull(process.gttBytes)},
            {"compute_queues", process.computeQueues}};
}

void ProcessFinder::search(const Sysroot &root)
{
    m_topology = kfdTopologyFolder(root);
    m_clients.clear();
    QSet<QString> seen;
    for (const QString &folder : root.list("/proc", "[1-9]*")) {
        for (const QString &file : root.list(folder + "/fdinfo")) {
            const QString target = root.linkName(folder + "/fd/" + lastPart(file));
            const bool isUnrecorded = target.isEmpty() && root.isRecording();
            if (!target.startsWith("renderD") && !target.startsWith("card") && !isUnrecorded)
                continue;
            // Duplicated and inherited descriptors are one client.
            const StringMap info = root.table(file, u':');
            const QString client =
                info.value("drm-pdev") + u' ' + info.value("drm-client-id", file);
            if (info.value("drm-driver") == "amdgpu" && !seen.contains(client))
                m_clients.append({lastPart(folder).toInt(), info.value("drm-pdev"), file});
            seen.insert(client);
        }
    }
}

GpuProcesses ProcessFinder::read(const Sysroot &root, const Gpu &gpu) const
{
    QMap<int, GpuProcess> byPid;
    for (const Client &client : m_clients) {
        const StringMap info =
            client.pci == gpu.pci ? root.table(client.infoFile, u':') : StringMap();
        if (info.value("drm-pdev") != gpu.pci)
            continue;
        addMemory(byPid[client.pid].vramBytes, info, "vram");
        addMemory(byPid[client.pid].gttBytes, info, "gtt");
    }
    if (gpu.kfdNode) {
        const QString node = m_topology + "/nodes/" + QString::number(*gpu.kfdNode);
        addComputeProcesses(byPid, root, root.text(node + "/gpu_id"));
    }
    for (const auto &[pid, process] : byPid.asKeyValueRange()) {
        process.pid = pid;
        addStatus(process, root);
    }
    GpuProcesses processes = byPid.values();
    std::ranges::stable_sort(processes, std::greater(), [](const GpuProcess &process) {
        return double(process.vramBytes.value_or(0)) + double(process.gttBytes.value_or(0));
    });
    return processes;
}

Result<> endProcess(const GpuProcess &process)
{
    GpuProcess now = process;
    addStatus(now, Sysroot());
    if (process.pid <= 1 || !now.isAlive || now.startTicks != process.startTicks)
        return {};
    if (::kill(process.pid, SIGTERM) == 0 || errno == ESRCH)
        return {};
    return failure("not-authorized", Text::tr("%1 (%2) could not be ended: %3.")
                                         .arg(process.name, process.pid, qt_error_string(errno)));
}
