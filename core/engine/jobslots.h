#pragma once

#include <QList>

#include <limits>
#include <map>
#include <optional>

// Shares a limited number of jobs, and the memory for them, between all packages.
//
// Holders form a tree. A package holds a slot, and its build tool asks for one for each compiler.
// A holder that waits for a child does no work itself, so it gives up its slot: only the leaves
// count. Builds inside builds therefore cannot deadlock, and a package that has begun still yields
// to a more urgent one, which saves its work for the moments when that cannot use every slot.
class JobSlots
{
public:
    using Ticket = quint64;

    static constexpr int AnyNumber = std::numeric_limits<int>::max();

    JobSlots(int limit, qint64 memoryMib);

    // Jobs that are running keep their slots.
    void setLimit(int limit) { m_limit = limit; }
    // What is free now, and what the running jobs really take.
    void setMemory(qint64 freeMib, qint64 usedMib);
    int used() const { return usage().jobs; }
    bool isHeld(Ticket ticket) const { return m_holders.contains(ticket); }
    // None while all that the package wants to run is waiting.
    int jobsOf(Ticket package) const;

    Ticket request(double priority, int memoryPerJobMib, int mostJobs = AnyNumber);
    Ticket requestFor(Ticket parent);
    // For a tool that cannot ask job by job: takes what is free, up to `wanted`, and at least one.
    int resize(Ticket ticket, int wanted);
    // Also withdraws a request. Whatever was asked for on its behalf goes with it.
    void release(Ticket ticket);
    // The requests that can be served now, the highest priority first.
    QList<Ticket> grant();

    // Counts the time towards each package, once for each job that it has running.
    void charge(qint64 elapsedMs);
    qint64 chargedMs(Ticket package) const { return m_holders.at(package).chargedMs; }

private:
    struct Holder
    {
        std::optional<Ticket> parent;
        Ticket package = 0; // the root of its tree
        double priority = 0;
        int memoryPerJobMib = 0;
        int mostJobs = AnyNumber;
        int depth = 0;
        int width = 1;
        int children = 0; // those that wait too
        qint64 chargedMs = 0;

        int ownJobs() const { return std::max(0, width - children); }
    };
    struct Usage
    {
        int jobs = 0;
        qint64 memoryMib = 0;
    };

    Usage usage() const;
    bool isAtItsMost(const Holder &holder) const;
    bool hasRoom(const Usage &usage, int memoryMib) const;
    Ticket enqueue(const Holder &holder);
    void leaveParent(const Holder &holder);

    int m_limit;
    qint64 m_memoryMib; // for all jobs together
    qint64 m_usedMib = 0;
    Ticket m_nextTicket = 1;
    std::map<Ticket, Holder> m_holders;
    QList<std::pair<Ticket, Holder>> m_waiting; // by priority, then depth, then age
};
