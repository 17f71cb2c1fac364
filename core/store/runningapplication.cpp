#include "runningapplication.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/locations.h"
#include "core/process/processtree.h"

#include <QDeadlineTimer>
#include <QThread>

#include <QFile>
#include <csignal>
#include <unistd.h>

using namespace std::chrono_literals;

namespace {

QString runningRecordFile(const QString &id)
{
    return applicationStateFolder() + u'/' + id + ".json";
}

// A process id alone may belong to another program by now.
QString identityOf(qint64 pid)
{
    const std::optional<ProcessInfo> info = processInfo(pid);
    if (!info || info->isZombie)
        return {};
    QFile boot("/proc/sys/kernel/random/boot_id");
    return QString("%1 %2")
        .arg(info->startTicks)
        .arg(QString::fromLatin1(boot.open(QIODevice::ReadOnly) ? boot.readAll().trimmed()
                                                                : QByteArray()));
}

bool isStillAlive(const ProcessInfo &process)
{
    const std::optional<ProcessInfo> now = processInfo(process.pid);
    return now && !now->isZombie && now->startTicks == process.startTicks;
}

bool endWith(int signal, const QList<ProcessInfo> &processes)
{
    for (const ProcessInfo &process : filtered(processes, isStillAlive))
        ::kill(pid_t(process.pid), signal);
    for (const QDeadlineTimer patience(10s); !patience.hasExpired(); QThread::msleep(20)) {
        if (std::ranges::none_of(processes, isStillAlive))
            return true;
    }
    return false;
}

} // namespace

QString applicationStateFolder()
{
    return Locations::state() + "/applications";
}

QString applicationLogFile(const QString &id)
{
    return applicationStateFolder() + u'/' + id + ".log";
}

QString redirectPageOf(const QString &folder)
{
    return folder.section(u'/', 0, -2) + "/open.html";
}

std::optional<RunningApplication> runningApplication(const QString &id)
{
    const QJsonObject json = loadJson(runningRecordFile(id)).value_or(QJsonObject());
    const qint64 pid = json["pid"].toInteger();
    const QString identity = json["identity"].toString();
    if (identity.isEmpty() || identityOf(pid) != identity)
        return std::nullopt;
    return RunningApplication{json["folder"].toString(), pid,
                              json["port"].toInt(),      json["ready"].toString(),
                              json["page"].toString(),   json["backend"].toString()};
}

Result<> recordAsRunning(const QString &id, const RunningApplication &running)
{
    return saveJson(runningRecordFile(id), {{"folder", running.folder},
                                            {"pid", running.pid},
                                            {"identity", identityOf(running.pid)},
                                            {"port", running.port},
                                            {"ready", running.readyPath},
                                            {"page", running.page},
                                            {"backend", orNull(running.backend)}});
}

Result<> stopApplication(const QString &id)
{
    const std::optional<RunningApplication> running = runningApplication(id);
    if (const std::optional<ProcessInfo> main =
            running ? processInfo(running->pid) : std::nullopt) {
        QList<ProcessInfo> family = familyAmong(livingProcesses(), main->session);
        family.removeIf([](const ProcessInfo &process) { return process.pid == ::getpid(); });
        // The server first, so that it can end its own children in good order.
        endWith(SIGTERM, {*main});
        if (!endWith(SIGKILL, family))
            return failure(
                "not-stopped",
                Text::tr("%1 cannot be ended. It may be stuck in the GPU's driver.").arg(id));
    }
    const Result<QJsonObject> record = loadJson(runningRecordFile(id));
    if (record && record->value("page").toString().startsWith("file:"))
        RETURN_ON_ERROR(removeTree(redirectPageOf(record->value("folder").toString())));
    return record ? removeTree(runningRecordFile(id)) : Result<>();
}
