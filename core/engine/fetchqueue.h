#pragma once

#include "packagegraph.h"

#include <QSet>

// Which package's sources to fetch next: a few at a time, the longest chain first, and never the
// same source twice at once.
class FetchQueue
{
public:
    FetchQueue(const QList<PlannedPackage> &packages, const PackageGraph &graph);

    void add(qsizetype index);

    std::optional<qsizetype> takeNext();
    void markEnded(qsizetype index) { m_running.removeAll(index); }
    bool isIdle() const { return m_waiting.isEmpty() && m_running.isEmpty(); }

private:
    QSet<QString> placesOf(qsizetype index) const;

    const QList<PlannedPackage> &m_packages;
    const PackageGraph &m_graph;
    QList<qsizetype> m_waiting;
    QList<qsizetype> m_running;
};
