#include "run.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/locations.h"
#include "core/base/privacy.h"
#include "core/fetch/sourcetasks.h"
#include "core/machine/memory.h"
#include "core/plan/buildenvironment.h"
#include "core/planner/changes.h"
#include "core/planner/preflight.h"
#include "core/routes/wheels/wheelplan.h"
#include "core/system/systemtask.h"
#include "finishinstall.h"
#include "outofresources.h"
#include "packagetask.h"

namespace {

QList<PlannedPackage> withLearnedTimes(QList<PlannedPackage> packages, const Timings &timings)
{
    for (PlannedPackage &package : packages) {
        if (!package.installsInPlace && package.systemChanges.isEmpty())
            package.expectedSeconds = timings.secondsFor(package.name, package.expectedSeconds);
    }
    return packages;
}

// The wheel installer makes a folder of its own for each change to an environment.
QStringList wheelBackupsOf(const Setup &setup)
{
    if (setup.route != Route::Wheels)
        return {};
    const QString folder = environmentBackupFolder(setup.pythonEnvironment);
    return mapped(entriesOf(folder),
                  [&](const QString &name) -> QString { return folder + u'/' + name; });
}

} // namespace

Run::Run(const Plan &plan, const QString &logFolder, const QString &socketFolder)
    : m_plan(plan)
    , m_logFolder(logFolder)
    , m_socketFolder(socketFolder)
    , m_backup(plan.setup.prefix)
    , m_earlierWheelBackups(wheelBackupsOf(plan.setup))
    , m_timings(plan.setup.route == Route::Source ? Timings::load() : Timings())
    , m_graph(withLearnedTimes(plan.packages, m_timings))
    , m_fetchQueue(m_plan.packages, m_graph)
    , m_slotServer(plan.jobs, freeMemoryBytes().value_or(std::numeric_limits<qint64>::max()) >> 20)
    , m_watch(plan.options.stallSeconds, m_slotServer)
    , m_items(plan.packages.size())
    , m_holdsBuildsBack(plan.options.downloadsFirst)
{
    connect(&m_reporter, &Reporter::happened, this, &Run::happened);
    connect(&m_watch, &ActivityWatch::noticed, this, &Run::notice);
    connect(&m_watch, &ActivityWatch::measured, this,
            [this](const UsageMeasured &usage, qint64 freeBytes) {
                m_slotServer.setMemory(freeBytes >> 20, usage.memoryBytes >> 20);
                m_reporter.send(usage);
            });
}

void Run::start()
{
    RunStarted started{m_plan.setup, m_plan.fingerprint(), m_plan.jobs, {}};
    started.hasLearnedTimes = m_timings.pace().has_value();
    for (const PlannedPackage &package : withLearnedTimes(m_plan.packages, m_timings)) {
        const QString logFile = m_logFolder + u'/' + package.name + ".log";
        m_items[started.packages.size()].log = std::make_unique<PackageLog>(logFile);
        started.packages.append(
            {package.name, package.title, package.needs, package.expectedSeconds, logFile});
    }
    m_reporter.send(started);

    if (const Result<> listening = m_slotServer.listen(m_socketFolder + "/slots"); !listening)
        return conclude({RunPhase::Failed, listening.error()});
    // Checked here as well as on Review, because a stored plan is started again without one.
    const auto prepare = [this]() -> Result<> {
        RETURN_ON_ERROR(makePrivateFolder(m_logFolder));
        RETURN_ON_ERROR(checkLocation(m_plan));
        RETURN_ON_ERROR(checkOwnFilesMayBeWritten(m_plan));
        return prepareForBuilding(m_plan);
    };
    launch(new FunctionTask(prepare), [this](const Result<> &result) {
        if (result && !m_plan.systemChanges().isEmpty())
            changeSystem();
        else if (result)
            surveyAndBegin();
        else if (!m_isCancelled)
            conclude({RunPhase::Failed, result.error()});
    });
}

// The compiler and git may be among the changes; then nothing else can start before them.
void Run::changeSystem()
{
    const bool isAwaited = !m_plan.packages.constFirst().isOptional;
    auto *task = new SystemTask(m_plan.systemChanges(), m_plan.elevation,
                                m_socketFolder + u'/' + RootHelperSocket, *m_items.front().log);
    connect(task, &SystemTask::authorizing, this,
            [this] { setState(0, PackageState::Authorizing); });
    connect(task, &SystemTask::authorized, this, [this] { setState(0, PackageState::Installing); });
    observe(task, 0);
    launch(task, [this, isAwaited](const Result<> &result) {
        settle(0, result);
        if (result && isAwaited)
            surveyAndBegin();
    });
    if (!isAwaited)
        surveyAndBegin();
}

void Run::surveyAndBegin()
{
    m_environment = buildEnvironment(m_plan);
    const auto found = std::make_shared<QList<PackageOrigin>>();
    const auto look = [this, found] {
        return survey(m_plan, m_environment).map([&](const auto &packages) { *found = packages; });
    };
    launch(new FunctionTask(look), [this, found](const Result<> &result) {
        if (!result)
            return m_isCancelled ? void() : conclude({RunPhase::Failed, result.error()});
        QList<qsizetype> packages;
        for (qsizetype index = m_plan.systemChanges().isEmpty() ? 0 : 1; index < found->size();
             ++index) {
            m_items[index].origin = found->at(index);
            packages.append(index);
        }
        leaveOut(m_plan.options.skipped);
        admit(packages);
    });
}

void Run::admit(const QList<qsizetype> &packages)
{
    QList<qsizetype> ready;
    for (const qsizetype index : packages) {
        if (m_graph.isFetched(index) || m_items[index].origin.origin != Origin::Made
            || m_plan.packages.at(index).sources.isEmpty())
            ready += m_graph.markFetched(index);
        else
            m_fetchQueue.add(index);
    }
    enqueue(ready);
    fetchMore();
}

void Run::fetchMore()
{
    while (const std::optional<qsizetype> index = m_fetchQueue.takeNext())
        fetch(*index);
    if (!m_fetchQueue.isIdle() || !std::exchange(m_holdsBuildsBack, false) || m_isCancelled)
        return;
    if (std::ranges::count(m_items, PackageState::Failed, &Item::state) == 0)
        notice(
            {{},
             {"downloads-done", Text::tr("Every source is here. The build can go on offline.")}});
    enqueue(std::exchange(m_awaitingDownloads, {}));
}

void Run::fetch(qsizetype index)
{
    auto *task = new SequenceTask;
    for (const Source &source : m_plan.packages.at(index).sources)
        task->add([this, index, &source] { return fetchTask(source, *m_items[index].log); });
    setState(index, PackageState::Downloading);
    observe(task, index);
    const auto ended = [this, index](const Result<> &result) {
        m_fetchQueue.markEnded(index);
        m_items[index].log->close();
        if (result && !m_graph.isSettled(index))
            setState(index, PackageState::Waiting);
        if (result)
            enqueue(m_graph.markFetched(index));
        else if (!m_graph.isSettled(index))
            settle(index, result);
        fetchMore();
    };
    launch(task, [this, index, ended](const Result<> &result) {
        if (result || isCancellation(result))
            ended(result);
        else
            explain(result.error(), m_items[index].log->path(), ended);
    });
}

// An installed package also waits its turn, since what it needs may have to be repaired first.
void Run::enqueue(QList<qsizetype> ready)
{
    while (!ready.isEmpty() && !m_isCancelled) {
        const qsizetype index = ready.takeFirst();
        const PlannedPackage &package = m_plan.packages.at(index);
        Item &item = m_items[index];
        if (item.origin.origin == Origin::Present) {
            setState(index, PackageState::Done);
            ready += m_graph.markDone(index);
        } else if (m_holdsBuildsBack) {
            m_awaitingDownloads.append(index);
        } else if (package.installsInPlace && std::exchange(m_isInstallingInPlace, true)) {
            // Two installers in one Python environment would damage it.
            m_inPlaceQueue.append(index);
        } else {
            ++m_queuedOrBuilding;
            item.ticket = m_slotServer.request(m_graph.priorityOf(index), package.memoryPerJobMib,
                                               item.mostJobs, [this, index] { build(index); });
        }
    }
}

void Run::build(qsizetype index)
{
    Item &item = m_items[index];
    const PlannedPackage &package = m_plan.packages.at(index);
    const SlotServer::Ticket ticket = *std::exchange(item.ticket, std::nullopt);
    const auto fairShare = [this] { return std::max(1, m_plan.jobs / m_queuedOrBuilding); };
    auto *task = new PackageTask({m_plan, package, item.origin, *item.log, m_backup, m_environment,
                                  m_slotServer, ticket, fairShare});
    item.task = task;
    connect(task, &PackageTask::entered, this,
            [this, index](PackageState state) { setState(index, state); });
    connect(task, &PackageTask::noticed, this,
            [this, &package](const Error &error) { notice({package.name, error}); });
    observe(task, index);
    launch(task, [=, this, &item, &package, kills = outOfMemoryKills()](const Result<> &result) {
        if (result && task->builtFromScratch() && !package.isArchived) {
            m_timings.record(package.name, package.expectedSeconds,
                             m_slotServer.workedSeconds(ticket));
            m_hasNewTimings = true;
        }
        item.task.clear();
        --m_queuedOrBuilding;
        m_slotServer.release(ticket);
        if (package.installsInPlace) {
            m_isInstallingInPlace = false;
            enqueue(std::exchange(m_inPlaceQueue, {}));
        }
        if (std::exchange(item.isRestarting, false) && !result && !m_isCancelled)
            enqueue({index});
        else if (result || isCancellation(result))
            settle(index, result);
        else
            explainFailure(index, result.error(), outOfMemoryKills() > kills);
    });
}

void Run::explain(const Error &error, const QString &logFile,
                  const std::function<void(const Result<> &)> &then)
{
    const QStringList places{m_plan.setup.prefix, m_plan.setup.pythonEnvironment, m_plan.workFolder,
                             Locations::cache()};
    const auto look = [=]() -> Result<> {
        return failure(explainIfOutOfResources(error, logFile, places));
    };
    launch(new FunctionTask(look), then);
}

void Run::explainFailure(qsizetype index, const Error &error, bool sawMemoryKill)
{
    explain(error, m_items[index].log->path(),
            [this, index, sawMemoryKill](const Result<> &result) {
                Item &item = m_items[index];
                const int jobs = std::min(item.mostJobs, m_plan.jobs);
                const bool lackedMemory = sawMemoryKill || result.error().code == OutOfMemoryCode;
                if (!lackedMemory || jobs == 1 || m_isCancelled)
                    return settle(index, result);
                item.mostJobs = jobs / 2;
                item.log->startNewAttempt();
                notice({m_plan.packages.at(index).name,
                        {OutOfMemoryCode,
                         Text::tr("It ran out of memory, and goes on with fewer jobs: at most %1.")
                             .arg(item.mostJobs)}});
                enqueue({index});
            });
}

void Run::settle(qsizetype index, const Result<> &result)
{
    PackageLog &log = *m_items[index].log;
    if (result) {
        setState(index, PackageState::Done);
        enqueue(m_graph.markDone(index));
    } else if (isCancellation(result)) {
        setState(index, PackageState::Cancelled);
    } else {
        const Error error = blamingRecipe(result.error(), m_plan.packages.at(index).recipeFile);
        log.note(error.message.english());
        setState(index, PackageState::Failed, error);
        for (const qsizetype blocked : m_graph.markFailed(index))
            setState(blocked, PackageState::Blocked);
    }
    log.close();
}

void Run::concludeIfIdle()
{
    if (!m_tasks.isEmpty() || m_queuedOrBuilding > 0 || m_isConcluding)
        return;
    if (m_isCancelled)
        return conclude({RunPhase::Cancelled});
    QList<PackageState> states;
    for (const Item &item : m_items)
        states.append(item.state);
    const auto outcome = std::make_shared<RunChanged>(outcomeOf(m_plan, states));
    if (!outcome->setup)
        return conclude(*outcome);
    m_isConcluding = true;
    const auto finish = [this, outcome, states]() -> Result<> {
        RETURN_ON_ERROR(confirmStillInstalled(m_plan, states));
        return finishInstall(m_plan, *outcome, m_backup).map([&](const RunChanged &end) {
            *outcome = end;
        });
    };
    launch(new FunctionTask(finish), [this, outcome](const Result<> &result) {
        conclude(result ? *outcome : RunChanged{RunPhase::Failed, result.error()});
    });
}

void Run::tellOfBackups()
{
    constexpr qsizetype MostEvidence = 25;
    QStringList kept = m_backup.files();
    for (const QString &folder : wheelBackupsOf(m_plan.setup)) {
        if (!m_earlierWheelBackups.contains(folder) && !entriesOf(folder + "/files").isEmpty())
            kept.append(folder + "/files");
    }
    if (!kept.isEmpty()) {
        notice({{},
                {BackedUpCode,
                 Text::tr("What was replaced is kept in %1.").arg(Locations::data() + "/backups"),
                 kept.mid(0, MostEvidence)}});
    }
}

void Run::conclude(const RunChanged &outcome)
{
    m_isConcluding = true;
    m_watch.setPaused(true);
    if (const Result<> saved = m_hasNewTimings ? m_timings.save() : Result<>(); !saved)
        qWarning().noquote() << saved.error().message.english();
    tellOfBackups();
    m_reporter.send(outcome);
    emit finished();
}

void Run::launch(Task *task, const std::function<void(const Result<> &)> &then)
{
    task->setParent(this);
    m_tasks.insert(task);
    connect(task, &Task::finished, this, [this, task, then](const Result<> &result) {
        m_tasks.remove(task);
        then(result);
        concludeIfIdle();
    });
    task->setPaused(m_isPaused);
    task->start();
}

void Run::observe(Task *task, qsizetype index)
{
    const QString &name = m_plan.packages.at(index).name;
    connect(task, &Task::progressed, this, [this, index, &name](const Progress &progress) {
        if (!m_graph.isSettled(index))
            m_reporter.send(PackageProgressed{name, progress});
    });
    connect(task, &Task::launched, this,
            [this, index, &name](qint64 pid) { m_watch.watch(name, pid, *m_items[index].log); });
    connect(task, &Task::finished, this, [this, &name] { m_watch.forget(name); });
}

void Run::setState(qsizetype index, PackageState state, const std::optional<Error> &error)
{
    Item &item = m_items[index];
    if (std::exchange(item.state, state) != state) {
        m_reporter.send(
            PackageChanged{m_plan.packages.at(index).name, state, item.origin.origin, error});
    }
}
