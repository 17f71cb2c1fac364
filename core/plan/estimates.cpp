#include "estimates.h"

namespace {

constexpr qint64 MB = Sizes::Megabyte;
constexpr qint64 AssumedBytesPerSecond = 50 * MB / 8;
constexpr qint64 MemoryPerJob = qint64(1500) << 20;

} // namespace

Estimate estimateFor(const Choice &choice, const Machine &machine, double cpuMinutes)
{
    const Sizes &sizes = choice.stack.sizes;
    Estimate estimate;
    if (!sizes.downloadMb)
        return estimate;
    qint64 download = (*sizes.downloadMb + (choice.hasPyTorch() ? sizes.torchDownloadMb : 0)) * MB;
    for (const QString &target : choice.codeTargets)
        download += sizes.deviceDownloadMb.value(target) * MB;
    download = choice.measuredBytes.value_or(download);
    estimate.downloadBytes = download;
    // What is downloaded stays in the cache, beside what is made of it.
    estimate.diskBytes = download + std::max(sizes.diskMb.value_or(0) * MB, download);
    estimate.seconds = download / AssumedBytesPerSecond;
    *estimate.seconds += qint64(cpuMinutes * 60 / defaultJobs(machine));
    return estimate;
}

int defaultJobs(const Machine &machine)
{
    const int threads = machine.cpu.threads.value_or(4);
    if (!machine.memoryBytes)
        return threads;
    return int(std::clamp<qint64>(*machine.memoryBytes / MemoryPerJob, 1, threads));
}
