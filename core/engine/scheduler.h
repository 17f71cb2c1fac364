#pragma once

#include "fetchqueue.h"
#include "jobslots.h"
#include "runner.h"

// Decides what a run does next: it fetches ahead, installs what is ready, blocks what needs a
// failed package, and obeys the user's commands. It is a state machine that knows no process, file
// or clock; a Runner does the work and calls back. It lives in one thread.
class Scheduler
{
public:
    // A run only ever moves down this list. It can be paused up to Installing.
    enum class Stage {
        Preparing,     // the location, the system changes that others wait for, and what is there
        FetchingFirst, // no build starts until every source is here
        Installing,
        Stopping,  // cancelled, and waiting for the work to end
        Finishing, // writing the setup's record
        Over,
    };

    // It changes the plan's jobs and skipped packages. The weighted packages are the plan's, with
    // the times that they are expected to take on this machine.
    Scheduler(Plan &plan, const QList<PlannedPackage> &weighted, Runner &runner);

    Stage stage() const { return m_stage; }
    bool isSettled(qsizetype index) const { return m_graph.isSettled(index); }

    void start();
    void cancel();
    void setPaused(bool isPaused);
    void setJobs(int jobs);
    // For a package that has failed. Retrying also starts a running package's step again.
    void retry(const QString &package);
    void reset(const QString &package);
    void skip(const QString &package);

private:
    struct Item
    {
        PackageState state = PackageState::Waiting;
        Origin origin = Origin::Made;
        int mostJobs = JobSlots::AnyNumber;
        bool isRestarting = false;
    };

    // Wraps a callback, so that the run knows of the work and does not end before it.
    template<typename Then>
    auto awaited(Then then)
    {
        ++m_awaitedCalls;
        return [this, then](const auto &answer) {
            --m_awaitedCalls;
            then(answer);
            concludeIfIdle();
        };
    }

    void changeSystem();
    void findOrigins();
    void admit(const QList<qsizetype> &packages);
    void fetchMore();
    void fetch(qsizetype index);
    void enqueue(QList<qsizetype> ready);
    void install(qsizetype index);
    void takeOutcome(qsizetype index, const Runner::Outcome &outcome);
    void restart(qsizetype index);
    void reopen(qsizetype index);
    void leaveOut(const QStringList &packages);
    void settle(qsizetype index, const Result<> &result);
    void fail(const Error &error);
    void concludeIfIdle();
    void conclude(const RunChanged &outcome);

    void setState(qsizetype index, PackageState state, const std::optional<Error> &error = {});
    std::optional<qsizetype> indexOf(const QString &package) const;
    std::optional<qsizetype> failedPackage(const QString &package) const;
    bool acceptsCommands() const { return m_stage < Stage::Stopping; }

    Plan &m_plan;
    Runner &m_runner;
    PackageGraph m_graph;
    FetchQueue m_fetchQueue;
    QList<Item> m_items;
    Stage m_stage = Stage::Preparing;
    bool m_isPaused = false;
    int m_awaitedCalls = 0;
    std::optional<Error> m_failure; // of the whole run, as against a package's
    QList<qsizetype> m_awaitingDownloads;
    QList<qsizetype> m_inPlaceQueue; // the first is running
};
