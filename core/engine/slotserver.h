#pragma once

#include "jobslots.h"

#include "core/base/result.h"

#include <QElapsedTimer>
#include <QHash>
#include <QLocalServer>

// Hands out job slots: to packages in this process, and over a socket to the launcher that runs
// in front of each compiler. A launcher's slot belongs to a process and ends with it.
class SlotServer : public QObject
{
public:
    using Ticket = JobSlots::Ticket;

    SlotServer(int jobs, qint64 memoryMib);

    Result<> listen(const QString &socketPath);
    QString address() const { return m_server.fullServerName(); }
    void setLimit(int jobs);
    void setMemory(qint64 freeMib, qint64 usedMib);
    void setPaused(bool isPaused);

    // The callback runs later, from the event loop, unless the ticket is released first.
    Ticket request(double priority, int memoryPerJobMib, int mostJobs,
                   const std::function<void()> &granted);
    int resize(Ticket ticket, int wanted);
    // From now on the descendants of this process ask on the ticket's behalf.
    void attach(Ticket ticket, qint64 pid);
    void release(Ticket ticket);
    // Whether the package that this process is attached to can do nothing until it gets a slot.
    bool isKeptWaiting(qint64 pid) const;
    // How long the ticket's work so far would have taken one job.
    double workedSeconds(Ticket ticket);

private:
    void serve(QLocalSocket *socket);
    void releaseWhenGone(qint64 pid, Ticket ticket);
    std::optional<Ticket> ticketAbove(qint64 pid) const;
    void scheduleDispatch();
    void chargeTime();

    JobSlots m_slots;
    QLocalServer m_server;
    QHash<Ticket, std::function<void()>> m_callbacks;
    QHash<qint64, Ticket> m_ticketOfProcess;
    QElapsedTimer m_sinceCharge;
    bool m_isPaused = false;
    bool m_isDispatchPending = false;
};
