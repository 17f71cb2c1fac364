#include "monitor.h"

#include "core/base/lists.h"
#include "core/machine/gpuscan.h"
#include "core/machine/hostscan.h"

using namespace std::chrono_literals;

namespace {

constexpr auto SearchInterval = 15s;
constexpr int IdleReadingsBeforeRest = 10;

} // namespace

QJsonObject toJson(const GpuReading &reading)
{
    QJsonObject json = toJson(reading.sample);
    json.insert("name", reading.gpu.name);
    json.insert("resting", reading.isResting());
    json.insert("processes", toJsonArray(reading.processes));
    json.insert("findings",
                reading.trouble ? QJsonArray{toJson(reading.trouble->finding)} : QJsonArray());
    return json;
}

Monitor::Monitor(const Sysroot &root, const Catalogue &catalogue, Pace pace)
    : m_root(root)
    , m_catalogue(catalogue)
    , m_pace(pace)
    , m_knowsProcesses(scanContainer(root).isEmpty())
{
}

QList<GpuReading> Monitor::read(std::chrono::milliseconds now)
{
    lookAround(now);
    return mapped(m_gpus, [&](const Gpu &gpu) { return read(gpu, m_watches[gpu.pci], now); });
}

void Monitor::lookAround(std::chrono::milliseconds now)
{
    const QStringList devices = m_root.list("/sys/bus/pci/devices");
    const bool isSame = std::exchange(m_devices, devices) == devices;
    if (isSame && m_lastSearch && now - *m_lastSearch < SearchInterval)
        return;
    m_lastSearch = now;
    m_gpus = scanGpus(m_root, m_catalogue).amd;
    m_watches.removeIf([this](const QHash<QString, Watch>::iterator &it) {
        return !findBy(m_gpus, &Gpu::pci, it.key());
    });
    if (!m_gpus.isEmpty())
        m_processes.search(m_root);
}

GpuReading Monitor::read(const Gpu &gpu, Watch &watch, std::chrono::milliseconds now) const
{
    GpuReading reading{gpu, sampleCounters(m_root, gpu.pci), m_processes.read(m_root, gpu), {}};
    GpuSample &sample = reading.sample;
    if (sample.isAsleep) {
        watch = {};
        return reading;
    }
    // New work shows in the memory counters, and ends a rest early.
    constexpr double NoticeableBytes = 16 << 20;
    const double inUse = sample.vramUsedBytes.value_or(0) + sample.gttUsedBytes.value_or(0);
    const bool isStirring =
        std::abs(inUse - std::exchange(watch.memoryInUse, inUse).value_or(inUse)) > NoticeableBytes
        || std::ranges::any_of(reading.processes, &GpuProcess::computeQueues);
    if (isStirring || now >= watch.restsUntil) {
        addSensors(sample, m_root);
        watch.trouble =
            watch.clocks.findTrouble(m_catalogue, gpu, sample, reading.processes, m_knowsProcesses);
        // Being read is a little load in itself.
        const bool isIdle = !isStirring && sample.loadPercent.value_or(0) < 3;
        watch.idleReadings = isIdle ? std::min(watch.idleReadings + 1, IdleReadingsBeforeRest) : 0;
        const bool mayRest =
            watch.idleReadings == IdleReadingsBeforeRest && !watch.clocks.isUndecided();
        watch.restsUntil = now + (mayRest ? restFor(gpu) : 0s);
    }
    reading.trouble = watch.trouble;
    return reading;
}

// Reading a sensor restarts the GPU's sleep timer.
std::chrono::milliseconds Monitor::restFor(const Gpu &gpu) const
{
    const QString power = pciFolder(gpu.pci) + "/power";
    if (m_pace == Pace::EveryTime || m_root.text(power + "/control") == "on")
        return 0s;
    const qint64 timerMs = m_root.number(power + "/autosuspend_delay_ms").value_or(0);
    return 3 * std::chrono::milliseconds(std::clamp<qint64>(timerMs, 5'000, 3'600'000));
}
