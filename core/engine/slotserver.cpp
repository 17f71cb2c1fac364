#include "slotserver.h"

#include "core/base/files.h"
#include "core/process/processtree.h"

#include <QLocalSocket>
#include <QPointer>
#include <QSocketNotifier>
#include <QTimer>

#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace std::chrono_literals;

namespace {

qint64 peerOf(const QLocalSocket *socket)
{
    ucred credentials = {};
    socklen_t size = sizeof credentials;
    ::getsockopt(int(socket->socketDescriptor()), SOL_SOCKET, SO_PEERCRED, &credentials, &size);
    return credentials.pid;
}

qint64 parentOf(qint64 pid)
{
    return processInfo(pid).value_or(ProcessInfo()).parent;
}

} // namespace

SlotServer::SlotServer(int jobs, qint64 memoryMib)
    : m_slots(jobs, memoryMib)
{
    m_sinceCharge.start();
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *socket = m_server.nextPendingConnection()) {
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { serve(socket); });
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        }
    });
}

Result<> SlotServer::listen(const QString &socketPath)
{
    constexpr int Backlog = 1024;
    m_server.setListenBacklogSize(Backlog);
    if (m_server.listen(socketPath))
        return {};
    return failure(fileError(socketPath, m_server.errorString()));
}

void SlotServer::setLimit(int jobs)
{
    m_slots.setLimit(jobs);
    scheduleDispatch();
}

void SlotServer::setMemory(qint64 freeMib, qint64 usedMib)
{
    m_slots.setMemory(freeMib, usedMib);
    scheduleDispatch();
}

void SlotServer::setPaused(bool isPaused)
{
    chargeTime();
    m_isPaused = isPaused;
    scheduleDispatch();
}

SlotServer::Ticket SlotServer::request(double priority, int memoryPerJobMib, int mostJobs,
                                       const std::function<void()> &granted)
{
    const Ticket ticket = m_slots.request(priority, memoryPerJobMib, mostJobs);
    m_callbacks.insert(ticket, granted);
    scheduleDispatch();
    return ticket;
}

int SlotServer::resize(Ticket ticket, int wanted)
{
    chargeTime();
    scheduleDispatch();
    return m_slots.resize(ticket, wanted);
}

void SlotServer::attach(Ticket ticket, qint64 pid)
{
    m_ticketOfProcess.insert(pid, ticket);
}

void SlotServer::release(Ticket ticket)
{
    chargeTime();
    m_slots.release(ticket);
    m_callbacks.remove(ticket);
    m_ticketOfProcess.removeIf([&](const auto &entry) { return entry.value() == ticket; });
    scheduleDispatch();
}

bool SlotServer::isKeptWaiting(qint64 pid) const
{
    return m_ticketOfProcess.contains(pid) && m_slots.jobsOf(m_ticketOfProcess[pid]) == 0;
}

double SlotServer::workedSeconds(Ticket ticket)
{
    chargeTime();
    return double(m_slots.chargedMs(ticket)) / 1000;
}

void SlotServer::chargeTime()
{
    const qint64 elapsedMs = m_sinceCharge.restart();
    if (!m_isPaused)
        m_slots.charge(elapsedMs);
}

// The launcher sends one letter: S for a slot of its own, P for its parent's. Closing the
// connection tells it to go ahead, so it also does when the worker dies.
void SlotServer::serve(QLocalSocket *socket)
{
    const qint64 peer = peerOf(socket);
    const qint64 pid = socket->readAll().startsWith('P') ? parentOf(peer) : peer;
    const std::optional<Ticket> above = ticketAbove(pid);
    if (!above || m_ticketOfProcess.contains(pid))
        return socket->abort();

    const Ticket ticket = m_slots.requestFor(*above);
    m_callbacks.insert(ticket, [this, pid, ticket, socket = QPointer(socket)] {
        attach(ticket, pid);
        if (socket)
            socket->abort();
    });
    releaseWhenGone(pid, ticket);
    scheduleDispatch();
}

std::optional<SlotServer::Ticket> SlotServer::ticketAbove(qint64 pid) const
{
    for (; pid > 1; pid = parentOf(pid)) {
        const auto found = m_ticketOfProcess.constFind(pid);
        if (found != m_ticketOfProcess.cend() && m_slots.isHeld(*found))
            return *found;
    }
    return std::nullopt;
}

void SlotServer::releaseWhenGone(qint64 pid, Ticket ticket)
{
    const int fd = int(::syscall(SYS_pidfd_open, pid_t(pid), 0));
    if (fd >= 0) {
        auto *notifier = new QSocketNotifier(fd, QSocketNotifier::Read, this);
        connect(notifier, &QObject::destroyed, [fd] { ::close(fd); });
        connect(notifier, &QSocketNotifier::activated, this, [this, notifier, ticket] {
            notifier->setEnabled(false);
            notifier->deleteLater();
            release(ticket);
        });
        return;
    }
    // Before Linux 5.3, or already gone.
    const std::optional<ProcessInfo> info = processInfo(pid);
    if (!info || info->isZombie)
        return release(ticket);
    QTimer::singleShot(20ms, this, [this, pid, ticket] { releaseWhenGone(pid, ticket); });
}

void SlotServer::scheduleDispatch()
{
    if (std::exchange(m_isDispatchPending, true))
        return;
    const auto dispatch = [this] {
        m_isDispatchPending = false;
        if (m_isPaused)
            return;
        chargeTime();
        for (const Ticket ticket : m_slots.grant()) {
            if (const std::function<void()> granted = m_callbacks.take(ticket))
                granted();
        }
    };
    QMetaObject::invokeMethod(this, dispatch, Qt::QueuedConnection);
}
