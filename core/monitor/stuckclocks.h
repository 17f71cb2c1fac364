#pragma once

#include "gpuprocesses.h"
#include "sampler.h"

struct ClockTrouble
{
    Finding finding;                   // its fix, if any, is a system change
    std::optional<GpuProcess> culprit; // ending it is the remedy
};

// Notices clocks that stay high without work, and tells why. One for each GPU.
class StuckClockWatch
{
public:
    // In a container the driver's process numbers are the host's, and name nothing.
    std::optional<ClockTrouble> findTrouble(const Catalogue &catalogue, const Gpu &gpu,
                                            const GpuSample &sample, const GpuProcesses &processes,
                                            bool knowsProcesses);
    // Whether some more readings could still lead to a verdict.
    bool isUndecided() const;

private:
    QString m_suspicion;
    int m_readings = 0;
    QHash<int, qint64> m_cpuTicks;
};
