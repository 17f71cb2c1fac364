// The only program that runs as root. It takes a fixed list of operations with checked arguments,
// and never a command, a path or an address.

#include "core/base/users.h"
#include "core/root/changemaker.h"
#include "core/system/elevation.h"
#include "core/system/validation.h"

#include <QCoreApplication>

#include <csignal>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

void print(const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stdout);
    std::fflush(stdout);
}

// Both pkexec and sudo clear the environment, and then set their variable themselves.
QString callingUser()
{
    const QString id = qEnvironmentVariable("PKEXEC_UID", qEnvironmentVariable("SUDO_UID", "0"));
    return nameOfUser(id.toUInt());
}

bool callerHasHungUp()
{
    char byte = 0;
    return ::recv(STDIN_FILENO, &byte, 1, MSG_DONTWAIT) == 0;
}

Result<> run(const QStringList &arguments)
{
    const Result<SystemChanges> changes = changesFromArguments(arguments);
    RETURN_ON_ERROR(changes);
    if (::geteuid() != 0)
        return failure("not-authorized",
                       Text::tr("The root helper must be started through polkit or sudo."));
    const QString user = callingUser();
    if (user.isEmpty())
        return failure("not-authorized", Text::tr("The calling user has no name."));

    SystemAccess system;
    system.print = print;
    system.isCancelled = callerHasHungUp;
    for (const SystemChange &change : *changes)
        RETURN_ON_ERROR(ChangeMaker(system, user).make(change));
    return {};
}

} // namespace

int main(int argc, char **argv)
{
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        std::signal(number, SIG_IGN);
    ::umask(S_IWGRP | S_IWOTH);
    // Taken first: Qt removes options of its own from the list.
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments.append(QString::fromUtf8(argv[i]));
    int noArguments = 1;
    const QCoreApplication application(noArguments, argv);

    const Result<> result = run(arguments);
    if (result) {
        print('\n' + QByteArray(SystemChangesDone) + '\n');
        return 0;
    }
    print("\nrocm-assistant: " + result.error().message.english().simplified().toUtf8() + '\n');
    return result.error().code == "bad-input" ? 2 : 1;
}
