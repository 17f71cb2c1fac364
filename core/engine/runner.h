#pragma once

#include "core/run/events.h"

// Does the work that the scheduler decides on. Packages are named by their place in the plan.
// Every call that takes a callback calls it exactly once, and never before it has returned. Run is
// the real one; tests have one that starts nothing.
class Runner
{
public:
    using Done = std::function<void(const Result<> &)>;
    // The states that a package passes through meanwhile.
    using Entered = std::function<void(PackageState)>;

    struct Outcome
    {
        Result<> result;
        bool lackedMemory = false;
    };

    virtual ~Runner() = default;

    // Checks the location, and puts the tools in place.
    virtual void prepare(Done done) = 0;
    // Those of the plan's first package.
    virtual void changeSystem(Entered entered, Done done) = 0;
    // For each package: whether it is installed, cached, or has to be made.
    virtual void findOrigins(std::function<void(const Result<QList<Origin>> &)> done) = 0;
    virtual void fetch(qsizetype index, Done done) = 0;
    // Waits for a job slot, and then builds or installs the package. The higher priority goes
    // first.
    virtual void install(qsizetype index, double priority, int mostJobs, Entered entered,
                         std::function<void(const Outcome &)> done) = 0;
    virtual void discardBuild(qsizetype index, Done done) = 0;
    // Makes the outcome's setup usable, and answers with how the run ends.
    virtual void finish(const RunChanged &outcome, const QList<PackageState> &states,
                        std::function<void(const RunChanged &)> done) = 0;

    // The work's callback then gets a cancellation. False if the package is not being installed.
    virtual bool interrupt(qsizetype index) = 0;
    virtual void interruptAll() = 0;
    // Leaves out what finish() can do without.
    virtual void hurryFinish() {}
    virtual void setPaused(bool isPaused) = 0;
    // Returns the packages whose build tools were told a number that no longer holds.
    virtual QList<qsizetype> setJobs(int jobs) = 0;

    // For the package's log.
    virtual void startNewAttempt(qsizetype index) = 0;
    virtual void noteFailure(qsizetype index, const Error &error) = 0;

    // The last event of a run is a RunChanged, given to conclude().
    virtual void report(const EventData &event) = 0;
    virtual void conclude(const RunChanged &outcome) = 0;

protected:
    Runner() = default;
    Q_DISABLE_COPY_MOVE(Runner)
};
