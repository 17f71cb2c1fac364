#pragma once

#include "core/run/runcommand.h"
#include "core/run/runfolder.h"

#include "core/process/filelock.h"
#include "run.h"

#include <QLocalServer>
#include <QTemporaryDir>

// The worker's side of a run: owns it, journals its events, and serves them to any number of
// clients over a socket that only this user can reach.
class WorkerServer : public QObject
{
    Q_OBJECT

public:
    ~WorkerServer() override;

    // Takes over the plan file. Fails with the code "busy" if the folder has a worker already.
    Result<> start(const RunFolder &folder, const QString &planFile);
    void cancel();
    void notice(const Noticed &noticed) { m_run->notice(noticed); }

signals:
    void happened(const Event &event, bool isUserWatching);
    // The run is over and every client has heard so.
    void finished();

private:
    Result<> listen();
    void accept();
    void read(QLocalSocket *client);
    void obey(const RunCommand &command, QLocalSocket *client);
    void publish(const Event &event);
    void writeJournal();
    void finishIfAllTold();

    std::optional<FileLock> m_lock;
    std::optional<QTemporaryDir> m_socketFolder;
    QLocalServer m_server;
    QFile m_journal;
    qint64 m_journalledBytes = 0;
    RunFolder m_folder{{}};
    std::unique_ptr<Run> m_run;
    QByteArray m_history;
    QMap<QString, QByteArray> m_latestProgress;
    QList<QLocalSocket *> m_clients;
    QSet<QLocalSocket *> m_attentiveClients;
    bool m_hasHadClient = false;
    bool m_isOver = false;
};
