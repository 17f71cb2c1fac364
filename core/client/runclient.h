#pragma once

#include "core/run/runcommand.h"
#include "core/run/runfolder.h"

#include <QElapsedTimer>
#include <QLocalSocket>
#include <QTimer>

// A window's or terminal's view of a run. Destroying it leaves the run going.
class RunClient : public QObject
{
    Q_OBJECT

public:
    explicit RunClient(QObject *parent = nullptr);
    ~RunClient() override;

    // Starts a worker, or joins the one that is already carrying out the same plan.
    void start(const Plan &plan);
    // Joins a run, or shows how it ended.
    void attach(const RunFolder &folder);
    // A command that comes before the connection waits for it.
    void send(const RunCommand &command);
    void cancel() { send({RunCommand::Kind::Cancel}); }

    // Until the worker has dealt with all that was sent, and its events have arrived.
    void askToCatchUp();
    bool isCaughtUp() const { return m_awaitedEchoes == 0; }

    const RunState &state() const { return m_state; }
    const RunFolder &folder() const { return m_folder; }
    // The run's clock, which goes on between events.
    qint64 nowMs() const;

signals:
    // The state has taken the event in.
    void happened(const Event &event);
    void caughtUp();
    void finished();

private:
    void launch();
    void connectOrRetry();
    void handleLostWorker();
    void read();
    void loadOutcome();
    void take(const Event &event);
    void fail(const Error &error);

    RunFolder m_folder{{}};
    SystemChanges m_changesForSudo;
    qint64 m_workerPid = 0;
    int m_relaunches = 0;
    std::optional<Plan> m_plan; // the one to start, if we did not merely attach
    QLocalSocket m_socket;
    QTimer m_retry;
    RunState m_state;
    QElapsedTimer m_sinceEvent;
    QByteArray m_unsent;
    int m_awaitedEchoes = 0;
};
