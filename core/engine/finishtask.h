#pragma once

#include "core/process/packagelog.h"
#include "core/run/events.h"
#include "core/store/backup.h"

#include <QPointer>

// Ends a run whose packages are there: records the setup, checks an update, and makes it current.
class FinishTask : public SequenceTask
{
    Q_OBJECT

public:
    FinishTask(const Plan &plan, const RunChanged &outcome, const QList<PackageState> &states,
               const Backup &backup, const QString &logFolder);

    // For a task that has finished with this result.
    RunChanged outcome(const Result<> &result) const;
    // Only they take long. The update then stays installed, and does not become current.
    void cancelChecks();

signals:
    void happened(const EventData &event);

private:
    Task *checksTask();
    Task *sendNotices();

    RunChanged m_outcome;
    QList<Error> m_notices;
    PackageLog m_log;
    QPointer<Task> m_checks;
    bool m_wasChecked = false;
};
