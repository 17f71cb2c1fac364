#include "activitywatch.h"

#include "core/base/background.h"
#include "core/base/words.h"
#include "core/machine/memory.h"
#include "core/secrets/secrets.h"

#include <QThread>

namespace {

constexpr qint64 IntervalMs = 2000;

// The programs that the others are waiting for, and the step's last words.
Error stallOf(const QList<ProcessInfo> &family, const PackageLog &log, qint64 idleMs)
{
    constexpr qsizetype LongestCommand = 300;
    constexpr qsizetype LastLines = 3;
    const QStringList lines = log.lastLines();
    QStringList evidence = lines.mid(std::max<qsizetype>(0, lines.size() - LastLines));
    for (const ProcessInfo &process : family) {
        if (std::ranges::count(family, process.pid, &ProcessInfo::parent) == 0) {
            // Masked first: in a support bundle, half a secret would not be recognised.
            const QString command = withSecretsMasked(shellCommand(commandLineOf(process.pid)));
            evidence.append(QString("[%1] ").arg(process.pid) + command.left(LongestCommand));
        }
    }
    return {"stalled",
            Text::tr("It has printed nothing and used no CPU for %1, and may be stuck.")
                .arg(formatDuration(idleMs / 1000)),
            evidence};
}

} // namespace

ActivityWatch::ActivityWatch(int stallSeconds, const SlotServer &slotServer)
    : m_stallMs(stallSeconds * qint64(1000))
    , m_slotServer(slotServer)
{
    m_timer.setInterval(int(std::min(IntervalMs, m_stallMs / 2)));
    connect(&m_timer, &QTimer::timeout, this, [this] {
        inBackground(
            this, [] { return Snapshot{livingProcesses(), freeMemoryBytes()}; },
            [this](const Snapshot &snapshot) { take(snapshot); });
    });
    setPaused(false);
}

void ActivityWatch::watch(const QString &package, qint64 sessionLeader, const PackageLog &log)
{
    forget(package);
    m_steps.insert(package, {sessionLeader, &log});
}

void ActivityWatch::forget(const QString &package)
{
    Step step = m_steps.take(package);
    withdrawStall(package, step);
}

void ActivityWatch::setPaused(bool isPaused)
{
    m_sinceSample.start();
    if (isPaused)
        m_timer.stop();
    else
        m_timer.start();
}

void ActivityWatch::withdrawStall(const QString &package, Step &step)
{
    if (const std::optional<Error> stall = std::exchange(step.stall, std::nullopt))
        emit noticed({package, *stall, true});
}

void ActivityWatch::take(const Snapshot &snapshot)
{
    if (!m_timer.isActive())
        return;
    const qint64 elapsedMs = std::max<qint64>(1, m_sinceSample.restart());
    qint64 cpuMs = 0;
    UsageMeasured usage;
    for (auto [package, step] : m_steps.asKeyValueRange()) {
        const QList<ProcessInfo> family = familyAmong(snapshot.processes, step.sessionLeader);
        qint64 totalMs = 0;
        for (const ProcessInfo &process : family) {
            totalMs += process.cpuMs;
            usage.memoryBytes += process.residentBytes;
        }
        const qint64 usedMs = totalMs - std::exchange(step.cpuMs, totalMs);
        cpuMs += std::max<qint64>(0, usedMs);
        const qint64 logBytes = step.log->bytesWritten();
        const bool hasPrinted = std::exchange(step.logBytes, logBytes) != logBytes;
        // A program that only polls uses a little now and then.
        const bool hasWorked = std::abs(usedMs) * 100 > elapsedMs;
        const bool isIdle = !hasPrinted && !hasWorked && !family.isEmpty();
        const bool isYielding = isIdle && m_slotServer.isKeptWaiting(step.sessionLeader);
        if (isYielding)
            usage.yielding.append(package);
        step.idleMs = isIdle && !isYielding ? step.idleMs + elapsedMs : 0;
        if (step.idleMs == 0) {
            withdrawStall(package, step);
        } else if (step.idleMs >= m_stallMs && !step.stall) {
            step.stall = stallOf(family, *step.log, step.idleMs);
            emit noticed({package, *step.stall});
        }
    }
    usage.cpuPercent =
        std::min(100.0, 100.0 * double(cpuMs) / double(elapsedMs * QThread::idealThreadCount()));
    if (snapshot.freeBytes)
        emit measured(usage, *snapshot.freeBytes);
}
