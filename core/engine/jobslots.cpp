#include "jobslots.h"

JobSlots::JobSlots(int limit, qint64 memoryMib)
    : m_limit(limit)
    , m_memoryMib(memoryMib)
{
}

void JobSlots::setMemory(qint64 freeMib, qint64 usedMib)
{
    m_memoryMib = freeMib + usedMib;
    m_usedMib = usedMib;
}

JobSlots::Ticket JobSlots::request(double priority, int memoryPerJobMib, int mostJobs)
{
    return enqueue({{}, m_nextTicket, priority, memoryPerJobMib, mostJobs});
}

JobSlots::Ticket JobSlots::requestFor(Ticket parent)
{
    Holder &above = m_holders.at(parent);
    ++above.children;
    return enqueue({parent, above.package, above.priority, above.memoryPerJobMib, above.mostJobs,
                    above.depth + 1});
}

JobSlots::Ticket JobSlots::enqueue(const Holder &holder)
{
    // The deepest first, so that a job which has begun, and holds memory, ends before another
    // begins.
    const auto rank = [](const Holder &one) { return std::pair(one.priority, one.depth); };
    const auto place = std::ranges::upper_bound(
        m_waiting, rank(holder), std::greater(),
        [&](const std::pair<Ticket, Holder> &entry) { return rank(entry.second); });
    m_waiting.insert(place, {m_nextTicket, holder});
    return m_nextTicket++;
}

int JobSlots::resize(Ticket ticket, int wanted)
{
    Holder &holder = m_holders.at(ticket);
    holder.width = 1;
    while (holder.width < std::min(wanted, holder.mostJobs)
           && hasRoom(usage(), holder.memoryPerJobMib))
        ++holder.width;
    return holder.width;
}

void JobSlots::leaveParent(const Holder &holder)
{
    if (const auto parent = m_holders.find(holder.parent.value_or(0)); parent != m_holders.end())
        --parent->second.children;
}

void JobSlots::release(Ticket ticket)
{
    using Request = std::pair<Ticket, Holder>;
    if (const auto own = std::ranges::find(m_waiting, ticket, &Request::first);
        own != m_waiting.end()) {
        leaveParent(own->second);
        m_waiting.erase(own);
    }
    const auto node = m_holders.extract(ticket);
    if (node.empty())
        return;
    leaveParent(node.mapped());
    m_waiting.removeIf([&](const Request &entry) { return entry.second.parent == ticket; });
    QList<Ticket> children;
    for (const auto &[other, holder] : m_holders) {
        if (holder.parent == ticket)
            children.append(other);
    }
    for (const Ticket child : std::as_const(children))
        release(child);
}

QList<JobSlots::Ticket> JobSlots::grant()
{
    QList<Ticket> granted;
    for (auto it = m_waiting.begin(); it != m_waiting.end();) {
        const auto &[ticket, holder] = *it;
        if (isAtItsMost(holder)) {
            ++it;
            continue;
        }
        // Once a job has to wait for memory, smaller ones must not keep overtaking it.
        if (!hasRoom(usage(), holder.memoryPerJobMib))
            break;
        m_holders.emplace(ticket, holder);
        granted.append(ticket);
        it = m_waiting.erase(it);
    }
    return granted;
}

void JobSlots::charge(qint64 elapsedMs)
{
    for (const auto &[ticket, holder] : m_holders)
        m_holders.at(holder.package).chargedMs += holder.ownJobs() * elapsedMs;
}

JobSlots::Usage JobSlots::usage() const
{
    Usage usage;
    for (const auto &[ticket, holder] : m_holders) {
        usage.jobs += holder.ownJobs();
        usage.memoryMib += qint64(holder.ownJobs()) * holder.memoryPerJobMib;
    }
    return usage;
}

int JobSlots::jobsOf(Ticket package) const
{
    int jobs = 0;
    for (const auto &[ticket, holder] : m_holders)
        jobs += holder.package == package ? holder.ownJobs() : 0;
    return jobs;
}

bool JobSlots::isAtItsMost(const Holder &holder) const
{
    return holder.mostJobs != AnyNumber && jobsOf(holder.package) >= holder.mostJobs;
}

// One job may always run, however large it is. Jobs count with what their recipes state or with
// what they take, whichever is more: a compiler that has just started is still small.
bool JobSlots::hasRoom(const Usage &usage, int memoryMib) const
{
    constexpr int SmallestJobMib = 200;
    const qint64 wanted =
        std::max(usage.memoryMib, m_usedMib) + std::max(memoryMib, SmallestJobMib);
    return usage.jobs == 0 || (usage.jobs < m_limit && wanted <= m_memoryMib);
}
