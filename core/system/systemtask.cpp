#include "systemtask.h"

#include "core/base/background.h"
#include "core/base/files.h"
#include "core/base/users.h"
#include "systemaccess.h"
#include "validation.h"

#include <QLocalSocket>
#include <QTimer>

#include <sys/socket.h>
#include <unistd.h>

SystemTask::SystemTask(const SystemChanges &changes, Elevation elevation, const QString &socketPath,
                       PackageLog &log)
    : m_changes(changes)
    , m_elevation(elevation)
    , m_socketPath(socketPath)
    , m_log(log)
{
    connect(&m_server, &QLocalServer::newConnection, this, &SystemTask::adopt);
}

SystemTask::~SystemTask()
{
    if (m_helper)
        m_helper->disconnect(this);
}

void SystemTask::run()
{
    const auto allApplied = [changes = m_changes] {
        return std::ranges::all_of(changes, [](const SystemChange &change) {
            return validate(change) && SystemAccess().isApplied(change, nameOfUser(::getuid()));
        });
    };
    inBackground(this, allApplied, [this](bool isDone) {
        if (isDone || isCancelled())
            finish({});
        else
            ask();
    });
}

void SystemTask::ask()
{
    if (!m_server.listen(m_socketPath)) {
        return finish(failure(fileError(m_socketPath, m_server.errorString())));
    }
    m_log.note("Asking for permission to change the system");
    emit authorizing();
    if (m_elevation == Elevation::Polkit)
        launchRootHelper(m_elevation, m_changes, m_socketPath);
    // The connection is made before the password is asked for, unless the client has gone.
    QTimer::singleShot(std::chrono::seconds(30), this, [this] {
        if (!m_helper)
            conclude();
    });
}

void SystemTask::adopt()
{
    if (m_helper)
        return;
    m_helper = m_server.nextPendingConnection();
    m_helper->setParent(this);
    connect(m_helper, &QLocalSocket::readyRead, this, &SystemTask::read);
    connect(m_helper, &QLocalSocket::disconnected, this, &SystemTask::conclude);
}

void SystemTask::read()
{
    const QByteArray output = m_helper->readAll();
    if (!output.isEmpty() && !std::exchange(m_isAuthorized, true))
        emit authorized();
    if (const std::optional<Progress> progress = m_log.append(output))
        emit progressed(*progress);
}

// The helper takes the end of its input as the request to stop.
void SystemTask::abort()
{
    if (m_helper)
        ::shutdown(int(m_helper->socketDescriptor()), SHUT_WR);
    if (!m_isAuthorized && m_server.isListening())
        finish({});
}

void SystemTask::conclude()
{
    if (m_helper)
        read();
    const QStringList lines = m_log.lastLines();
    if (!m_isAuthorized)
        return finish(
            failure("not-authorized", Text::tr("Permission to change the system was not given.")));
    if (lines.endsWith(QString(SystemChangesDone)))
        return finish({});
    finish(failure(
        Error{"system-change-failed",
              m_log.helpersComplaint().value_or(Text::tr("The root helper ended unexpectedly.")),
              lines}));
}
