#pragma once

#include "core/run/events.h"
#include "slotserver.h"

#include "core/process/packagelog.h"
#include "core/process/processtree.h"

#include <QElapsedTimer>
#include <QTimer>

// Looks at the processes of a run every other second: what they use, how much memory is left for
// more, and whether a step has come to a standstill.
class ActivityWatch : public QObject
{
    Q_OBJECT

public:
    ActivityWatch(int stallSeconds, const SlotServer &slotServer);

    // Takes the place of the package's earlier step.
    void watch(const QString &package, qint64 sessionLeader, const PackageLog &log);
    void forget(const QString &package);
    void setPaused(bool isPaused);

signals:
    void measured(const UsageMeasured &usage, qint64 freeBytes);
    void noticed(const Noticed &noticed);

private:
    struct Step
    {
        qint64 sessionLeader = 0;
        const PackageLog *log = nullptr;
        qint64 cpuMs = 0;
        qint64 logBytes = 0;
        qint64 idleMs = 0;
        std::optional<Error> stall = {};
    };
    struct Snapshot
    {
        QList<ProcessInfo> processes;
        std::optional<qint64> freeBytes;
    };

    void take(const Snapshot &snapshot);
    void withdrawStall(const QString &package, Step &step);

    qint64 m_stallMs;
    const SlotServer &m_slotServer;
    QTimer m_timer;
    QElapsedTimer m_sinceSample;
    QMap<QString, Step> m_steps;
};
