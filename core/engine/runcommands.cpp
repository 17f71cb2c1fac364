// What the user can ask of a run while it goes on.

#include "run.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "packagetask.h"

void Run::cancel()
{
    if (!acceptsCommands())
        return;
    m_isCancelled = true;
    m_isPaused = false;
    m_reporter.send(RunChanged{RunPhase::Stopping});
    m_fetchQueue.clear();
    for (Item &item : m_items) {
        if (item.ticket) {
            m_slotServer.release(*std::exchange(item.ticket, std::nullopt));
            --m_queuedOrBuilding;
        }
    }
    for (Task *task : std::as_const(m_tasks))
        task->cancel();
    concludeIfIdle();
}

void Run::setPaused(bool isPaused)
{
    if (!acceptsCommands() || std::exchange(m_isPaused, isPaused) == isPaused)
        return;
    m_slotServer.setPaused(isPaused);
    m_watch.setPaused(isPaused);
    for (Task *task : std::as_const(m_tasks))
        task->setPaused(isPaused);
    m_reporter.send(RunChanged{isPaused ? RunPhase::Paused : RunPhase::Running});
}

void Run::setJobs(int jobs)
{
    if (!acceptsCommands() || jobs < 1 || jobs > MostJobs || jobs == m_plan.jobs)
        return;
    m_plan.jobs = jobs;
    m_slotServer.setLimit(jobs);
    m_reporter.send(JobsChanged{jobs});
    for (qsizetype index = 0; index < m_plan.packages.size(); ++index) {
        const PackageTask *task = m_items[index].task;
        if (task && task->needsRestartFor(jobs))
            restart(index);
    }
}

// The build folder is kept, so only the files being compiled are lost.
void Run::restart(qsizetype index)
{
    m_items[index].isRestarting = true;
    m_items[index].task->cancel();
}

void Run::retry(const QString &package)
{
    if (const std::optional<qsizetype> index = failedPackage(package)) {
        m_items[*index].log->startNewAttempt();
        const QList<qsizetype> reopened = m_graph.reopen(*index);
        for (const qsizetype other : reopened)
            setState(other, PackageState::Waiting);
        return admit(reopened);
    }
    for (qsizetype index = 0; index < m_plan.packages.size() && acceptsCommands(); ++index) {
        if (m_items[index].task && m_plan.packages.at(index).name == package)
            restart(index);
    }
}

void Run::reset(const QString &package)
{
    const std::optional<qsizetype> index = failedPackage(package);
    if (!index)
        return;
    setState(*index, PackageState::Preparing);
    const QString folder = m_plan.folderOf(m_plan.packages.at(*index));
    launch(new FunctionTask([folder] { return removeTree(folder); }),
           [this, index, package](const Result<> &result) {
               if (!result)
                   return settle(*index, result);
               m_items[*index].state = PackageState::Failed;
               retry(package);
           });
}

void Run::skip(const QString &package)
{
    if (!failedPackage(package))
        return;
    m_plan.options.skipped.append(package);
    leaveOut({package});
}

void Run::leaveOut(const QStringList &packages)
{
    const QStringList names = m_plan.withDependants(packages);
    for (qsizetype index = 0; index < m_plan.packages.size() && !names.isEmpty(); ++index) {
        if (names.contains(m_plan.packages.at(index).name)) {
            m_graph.markFailed(index);
            setState(index, PackageState::Skipped);
        }
    }
}

// System changes need their password again, and with it a new run.
std::optional<qsizetype> Run::failedPackage(const QString &name) const
{
    const PlannedPackage *package = findBy(m_plan.packages, &PlannedPackage::name, name);
    if (!package || !package->systemChanges.isEmpty() || !acceptsCommands())
        return std::nullopt;
    const qsizetype index = package - m_plan.packages.constData();
    return m_items[index].state == PackageState::Failed ? std::optional(index) : std::nullopt;
}
