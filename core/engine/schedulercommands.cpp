// What the user can ask of a run while it goes on.

#include "scheduler.h"

#include "core/base/lists.h"

void Scheduler::cancel()
{
    if (m_stage == Stage::Finishing)
        m_runner.hurryFinish();
    if (!acceptsCommands())
        return;
    m_stage = Stage::Stopping;
    m_runner.report(RunChanged{RunPhase::Stopping});
    m_runner.interruptAll();
    concludeIfIdle();
}

void Scheduler::setPaused(bool isPaused)
{
    if (!acceptsCommands() || std::exchange(m_isPaused, isPaused) == isPaused)
        return;
    m_runner.setPaused(isPaused);
    m_runner.report(RunChanged{isPaused ? RunPhase::Paused : RunPhase::Running});
}

void Scheduler::setJobs(int jobs)
{
    if (!acceptsCommands() || jobs < 1 || jobs > MostJobs || jobs == m_plan.jobs)
        return;
    m_plan.jobs = jobs;
    m_runner.report(JobsChanged{jobs});
    for (const qsizetype index : m_runner.setJobs(jobs))
        restart(index);
}

// The build folder is kept, so only the files being compiled are lost.
void Scheduler::restart(qsizetype index)
{
    if (m_runner.interrupt(index))
        m_items[index].isRestarting = true;
}

void Scheduler::retry(const QString &package)
{
    if (const std::optional<qsizetype> failed = failedPackage(package))
        reopen(*failed);
    else if (const std::optional<qsizetype> index = indexOf(package); index && acceptsCommands())
        restart(*index);
}

void Scheduler::reopen(qsizetype index)
{
    m_runner.startNewAttempt(index);
    const QList<qsizetype> reopened = m_graph.reopen(index);
    for (const qsizetype other : reopened)
        setState(other, PackageState::Waiting);
    admit(reopened);
}

void Scheduler::reset(const QString &package)
{
    const std::optional<qsizetype> index = failedPackage(package);
    if (!index)
        return;
    setState(*index, PackageState::Preparing);
    m_runner.discardBuild(*index, awaited([this, index](const Result<> &result) {
        if (result)
            reopen(*index);
        else
            settle(*index, result);
    }));
}

void Scheduler::skip(const QString &package)
{
    if (!failedPackage(package))
        return;
    m_plan.options.skipped.append(package);
    leaveOut({package});
}

void Scheduler::leaveOut(const QStringList &packages)
{
    for (const QString &name : m_plan.withDependants(packages)) {
        m_graph.markFailed(*indexOf(name));
        setState(*indexOf(name), PackageState::Skipped);
    }
}

std::optional<qsizetype> Scheduler::indexOf(const QString &package) const
{
    const PlannedPackage *found = findBy(m_plan.packages, &PlannedPackage::name, package);
    return found ? std::optional(found - m_plan.packages.constData()) : std::nullopt;
}

// System changes need their password again, and with it a new run.
std::optional<qsizetype> Scheduler::failedPackage(const QString &package) const
{
    const std::optional<qsizetype> index = indexOf(package);
    const bool hasFailed = index && acceptsCommands()
                           && m_items[*index].state == PackageState::Failed
                           && m_plan.packages.at(*index).kind != PlannedPackage::Kind::System;
    return hasFailed ? index : std::nullopt;
}
