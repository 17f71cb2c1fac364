#include "ollama.h"

#include "core/machine/sessionscan.h"
#include "core/process/runprogram.h"
#include "localhttp.h"

#include <QHostAddress>
#include <QProcess>
#include <QStandardPaths>

namespace {

// As ollama reads it: a host, a host with a port, or a whole address.
QUrl localAddressOf(QString host)
{
    constexpr int UsualPort = 11434;
    host = host.remove(u'"').trimmed();
    QUrl url(host.contains("://") ? host : "http://" + host);
    const QHostAddress address(url.host());
    if (url.host().isEmpty() || url.host() == "localhost" || address == QHostAddress::AnyIPv4
        || address == QHostAddress::AnyIPv6)
        url.setHost("127.0.0.1");
    url.setPort(url.port(UsualPort));
    return QHostAddress(url.host()).isLoopback() ? url : QUrl();
}

StringMap assignmentsIn(const QStringList &lines)
{
    StringMap values;
    for (const QString &line : lines)
        values.insert(line.section(u'=', 0, 0), line.section(u'=', 1));
    return values;
}

StringMap serviceProperties()
{
    return assignmentsIn(queryTool({"systemctl", "show", "ollama.service",
                                    "--property=ActiveState,User,Environment,InvocationID"})
                             .text()
                             .split(u'\n'));
}

} // namespace

Ollama findOllama()
{
    Ollama ollama{QStandardPaths::findExecutable(OllamaId), {}, {}};
    const QString named = qEnvironmentVariable("OLLAMA_HOST");
    const StringMap service = ollama.program.isEmpty() ? StringMap() : serviceProperties();
    ollama.isService = service["ActiveState"] == "active";
    ollama.serviceUser = service["User"];
    ollama.variables = ollama.isService
                           ? assignmentsIn(QProcess::splitCommand(service["Environment"]))
                           : Session(Sysroot()).environment();
    ollama.address =
        localAddressOf(named.isEmpty() ? ollama.variables.value("OLLAMA_HOST") : named);
    if (!ollama.address.isEmpty())
        ollama.version = askLocalServer({ollama.address.resolved({"/api/version"})})
                             .json()
                             .value("version")
                             .toString();
    return ollama;
}

QStringList logOf(const Ollama &ollama)
{
    if (!ollama.isService)
        return {};
    // What it says of the GPUs comes at its start.
    const ProgramResult journal =
        queryTool({"journalctl", "--quiet", "--no-pager", "--output=cat",
                   "_SYSTEMD_INVOCATION_ID=" + serviceProperties().value("InvocationID")});
    return QString::fromUtf8(journal.output.left(1 << 20)).split(u'\n', Qt::SkipEmptyParts);
}
