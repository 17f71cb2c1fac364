// Owns one run, so that a build outlives the window or terminal that started it.

#include "core/base/applog.h"
#include "core/base/language.h"
#include "core/base/settings.h"
#include "core/engine/desktop.h"
#include "core/engine/workerserver.h"
#include "core/process/signalwatcher.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

#include <csignal>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        qCritical("usage: rocm-assistant-worker RUN_FOLDER PLAN_FILE");
        return 2;
    }
    const RunFolder folder(arguments[1]);
    const QString &planFile = arguments[2];
    startApplicationLog("worker");
    useLanguage(loadSettings().language); // for notifications
    std::signal(SIGHUP, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    // The pool mostly waits for the disk, so the core count is too few.
    QThreadPool::globalInstance()->setMaxThreadCount(QThread::idealThreadCount() + 4);

    WorkerServer server;
    Desktop desktop([&server](const Noticed &noticed) { server.notice(noticed); });
    QObject::connect(&server, &WorkerServer::happened, &desktop, &Desktop::follow);
    const SignalWatcher watcher({SIGTERM, SIGINT});
    QObject::connect(&watcher, &SignalWatcher::received, &server, &WorkerServer::cancel);
    QObject::connect(&server, &WorkerServer::finished, &application, &QCoreApplication::quit,
                     Qt::QueuedConnection);

    Result<> started = server.start(folder, planFile);
    // The holder of the lock is about to listen, or about to leave.
    constexpr int Attempts = 250;
    for (int attempt = 0;
         attempt < Attempts && !started && started.error().code == "busy" && !folder.hasWorker();
         ++attempt) {
        QThread::msleep(20);
        started = server.start(folder, planFile);
    }
    if (!started) {
        QFile::remove(planFile);
        std::fprintf(stderr, "%s\n", qUtf8Printable(started.error().message.english()));
        return 1;
    }
    return QCoreApplication::exec();
}
