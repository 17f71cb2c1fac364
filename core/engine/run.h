#pragma once

#include "activitywatch.h"
#include "fetchqueue.h"
#include "packageorigins.h"
#include "reporter.h"
#include "slotserver.h"

#include "core/store/backup.h"
#include "core/store/timings.h"

#include <QPointer>

class PackageTask;

// Carries out a plan: fetches ahead, builds what is ready, and tells of it in events. Lives in one
// thread; only file work goes to the pool.
class Run : public QObject
{
    Q_OBJECT

public:
    Run(const Plan &plan, const QString &logFolder, const QString &socketFolder);

    // With the job count and the skipped packages as they are now.
    const Plan &plan() const { return m_plan; }

    void start();
    void cancel();
    void setPaused(bool isPaused);
    void setJobs(int jobs);
    void notice(const Noticed &noticed) { m_reporter.send(noticed); }

    // For a package that has failed. Retrying also starts a running package's step again.
    void retry(const QString &package);
    void reset(const QString &package);
    void skip(const QString &package);

signals:
    void happened(const Event &event);
    void finished();

private:
    struct Item
    {
        std::unique_ptr<PackageLog> log;
        PackageOrigin origin;
        PackageState state = PackageState::Waiting;
        std::optional<SlotServer::Ticket> ticket; // while it waits for its slot
        QPointer<PackageTask> task;
        int mostJobs = JobSlots::AnyNumber;
        bool isRestarting = false;
    };

    void changeSystem();
    void surveyAndBegin();
    void admit(const QList<qsizetype> &packages);
    void fetchMore();
    void fetch(qsizetype index);
    void enqueue(QList<qsizetype> ready);
    void build(qsizetype index);
    void explainFailure(qsizetype index, const Error &error, bool sawMemoryKill);
    void explain(const Error &error, const QString &logFile,
                 const std::function<void(const Result<> &)> &then);
    void restart(qsizetype index);
    void leaveOut(const QStringList &packages);
    void settle(qsizetype index, const Result<> &result);
    void concludeIfIdle();
    void tellOfBackups();
    void conclude(const RunChanged &outcome);

    void launch(Task *task, const std::function<void(const Result<> &)> &then);
    void observe(Task *task, qsizetype index);
    void setState(qsizetype index, PackageState state, const std::optional<Error> &error = {});
    std::optional<qsizetype> failedPackage(const QString &name) const;
    bool acceptsCommands() const { return !m_isCancelled && !m_isConcluding; }

    Plan m_plan; // the pool reads it, so only the jobs and the skipped packages ever change
    QString m_logFolder;
    QString m_socketFolder;
    Backup m_backup;
    QStringList m_earlierWheelBackups;
    Timings m_timings;
    PackageGraph m_graph;
    FetchQueue m_fetchQueue;
    SlotServer m_slotServer;
    ActivityWatch m_watch;
    Reporter m_reporter;
    QProcessEnvironment m_environment;
    std::vector<Item> m_items;
    QList<qsizetype> m_awaitingDownloads;
    QList<qsizetype> m_inPlaceQueue;
    QSet<Task *> m_tasks;
    int m_queuedOrBuilding = 0;
    bool m_holdsBuildsBack = false;
    bool m_hasNewTimings = false;
    bool m_isInstallingInPlace = false;
    bool m_isPaused = false;
    bool m_isCancelled = false;
    bool m_isConcluding = false;
};
