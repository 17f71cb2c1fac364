#include "core/engine/jobslots.h"
#include "core/engine/packagegraph.h"

#include <QRandomGenerator>
#include <QTest>

using Tickets = QList<JobSlots::Ticket>;

class JobSlotsTest : public QObject
{
    Q_OBJECT

private slots:
    void aPackageLendsItsSlotToItsFirstJob()
    {
        JobSlots pool(1, 1000);
        const auto package = pool.request(1, 0);
        QCOMPARE(pool.grant(), Tickets{package});
        const auto first = pool.requestFor(package);
        const auto second = pool.requestFor(package);
        QCOMPARE(pool.grant(), Tickets{first});
        const auto nested = pool.requestFor(first);
        QCOMPARE(pool.grant(), Tickets{nested});
        QCOMPARE(pool.used(), 1);
        pool.release(first);
        QCOMPARE(pool.grant(), Tickets{second});
    }

    void theLongestChainIsServedFirst()
    {
        JobSlots pool(2, 1000);
        const auto minor = pool.request(1, 0);
        const auto major = pool.request(9, 0);
        QCOMPARE(pool.grant(), Tickets({major, minor}));
        pool.release(minor);
        pool.request(5, 0);
        const Tickets jobs{pool.requestFor(major), pool.requestFor(major)};
        QCOMPARE(pool.grant(), jobs);
    }

    void aPackageThatHasBegunYieldsAndFillsTheGaps()
    {
        JobSlots pool(2, 1000);
        const auto minor = pool.request(1, 0);
        const auto major = pool.request(9, 0);
        pool.grant();
        const auto filler = pool.requestFor(minor);
        const Tickets urgent{pool.requestFor(major), pool.requestFor(major)};
        QCOMPARE(pool.grant(), urgent);
        QCOMPARE(pool.jobsOf(minor), 0);
        pool.release(urgent.first());
        QCOMPARE(pool.grant(), Tickets{filler});
    }

    void aWithdrawnRequestGivesTheSlotBackToItsPackage()
    {
        JobSlots pool(1, 1000);
        const auto package = pool.request(1, 0);
        pool.grant();
        pool.release(pool.requestFor(package));
        QCOMPARE(pool.jobsOf(package), 1);
    }

    void memoryLimitsJobsButNeverToNone()
    {
        JobSlots pool(8, 4000);
        const auto huge = pool.request(1, 9000);
        QCOMPARE(pool.grant(), Tickets{huge});
        pool.release(huge);
        const auto package = pool.request(1, 1500);
        pool.grant();
        QCOMPARE(pool.resize(package, 8), 2);
    }

    void jobsFollowFreeMemory()
    {
        JobSlots pool(8, 64000);
        const auto package = pool.request(1, 500);
        pool.grant();
        pool.setMemory(100, 9000); // the one job is far larger than its recipe says
        const Tickets jobs{pool.requestFor(package), pool.requestFor(package)};
        QCOMPARE(pool.grant(), jobs.first(1));
        pool.setMemory(8000, 1000);
        QCOMPARE(pool.grant(), jobs.last(1));
    }

    void aPackageHeldToFewerJobsLeavesTheRestToOthers()
    {
        JobSlots pool(3, 64000);
        const auto heavy = pool.request(9, 0, 1);
        const auto light = pool.request(1, 0);
        pool.grant();
        const auto first = pool.requestFor(heavy);
        pool.requestFor(heavy);
        const Tickets others{pool.requestFor(light), pool.requestFor(light)};
        QCOMPARE(pool.grant(), Tickets{first} + others);
        pool.charge(10);
        QCOMPARE(pool.chargedMs(light), 20);
    }

    void theLimitHoldsAndNoSlotIdles()
    {
        constexpr int Limit = 3;
        QRandomGenerator random(2);
        JobSlots pool(Limit, 1 << 20);
        Tickets held;
        QHash<JobSlots::Ticket, JobSlots::Ticket> parents;
        for (int step = 0; step < 5000; ++step) {
            const int action = held.isEmpty() ? 0 : random.bounded(4);
            const JobSlots::Ticket chosen = action == 0 ? 0 : held[random.bounded(held.size())];
            int most = pool.used();
            if (action == 0) {
                pool.request(random.bounded(5), 1);
            } else if (action == 1) {
                parents.insert(pool.requestFor(chosen), chosen);
            } else {
                // A job that is killed while it waits for another frees no slot, yet wakes its
                // build tool. Nothing else may raise the count above the limit.
                most += parents.contains(chosen) && parents.key(chosen) != 0 ? 1 : 0;
                pool.release(chosen);
                parents.remove(chosen);
            }
            held += pool.grant();
            held.removeIf([&](JobSlots::Ticket ticket) { return !pool.isHeld(ticket); });
            QVERIFY(pool.used() <= std::max(Limit, most));

            const bool hasRoom = pool.used() < Limit;
            const auto probe = pool.request(-1, 1);
            QCOMPARE(pool.grant(), hasRoom ? Tickets{probe} : Tickets());
            pool.release(probe);
        }
    }

    void aFailureBlocksOnlyItsDependants()
    {
        QList<PlannedPackage> packages(4);
        for (qsizetype i = 0; i < packages.size(); ++i)
            packages[i].name = QString::number(i);
        packages[1].needs = QStringList{"0"};
        packages[1].expectedSeconds = 10;
        packages[2].needs = QStringList{"1", "0"};
        PackageGraph graph(packages);
        QCOMPARE(graph.priorityOf(0), 12);
        QCOMPARE(graph.markFetched(1), QList<qsizetype>());
        QCOMPARE(graph.markFetched(0), QList<qsizetype>{0});
        QCOMPARE(graph.markDone(0), QList<qsizetype>{1});
        QCOMPARE(graph.markFailed(1), QList<qsizetype>{2});
        QCOMPARE(graph.markFetched(3), QList<qsizetype>{3});
        QCOMPARE(graph.reopen(1), QList<qsizetype>({1, 2}));
        QVERIFY(graph.isReady(1) && !graph.isReady(2));
    }
};

QTEST_GUILESS_MAIN(JobSlotsTest)
#include "tst_jobslots.moc"
