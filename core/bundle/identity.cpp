#include "identity.h"

#include "core/base/files.h"
#include "core/machine/gpuscan.h"
#include "core/machine/kfdtopology.h"
#include "core/machine/sessionscan.h"
#include "core/secrets/namedsecrets.h"
#include "core/secrets/secrets.h"
#include "core/secrets/valueshape.h"

#include <QNetworkInterface>
#include <QUrl>

namespace {

void addAccounts(Identity &identity, const Sysroot &root, const Session &session)
{
    constexpr int FirstPerson = 1000;
    constexpr int LastPerson = 60000;
    identity.users += {session.userName(), session.variable("USER"), session.variable("LOGNAME"),
                       session.variable("SUDO_USER")};
    identity.homes += session.homePath();
    if (session.homePath().startsWith("/home/"))
        identity.users += lastPart(session.homePath());
    for (const QString &line : root.lines("/etc/passwd")) {
        const QStringList fields = line.split(u':');
        const int id = fields.value(2).toInt();
        if (id < FirstPerson || id > LastPerson)
            continue;
        const QString fullName = fields.value(4).section(u',', 0, 0);
        identity.users += QStringList{fields[0], fullName} + fullName.split(u' ');
        identity.homes += fields.value(5);
    }
}

void addHosts(Identity &identity, const Sysroot &root, const Session &session)
{
    for (const QString &name : {root.text("/proc/sys/kernel/hostname"), root.text("/etc/hostname"),
                                session.variable("HOSTNAME")}) {
        identity.hosts += {name, name.section(u'.', 0, 0)};
        if (name.count(u'.') >= 2)
            identity.hosts += name.section(u'.', 1);
    }
    for (const auto &[name, value] : session.environment().asKeyValueRange()) {
        if (name.endsWith("_proxy", Qt::CaseInsensitive)
            && !name.startsWith("no", Qt::CaseInsensitive))
            identity.hosts += QUrl::fromUserInput(value).host();
        if (namesSecret(name) && !isPlaceholder(value))
            identity.secrets += value;
        for (const QString &address : value.split(u' ').filter("://"))
            identity.secrets += secretsInAddress(address);
    }
}

void addSerials(Identity &identity, const Sysroot &root, const Machine &machine)
{
    QStringList files{"/etc/machine-id"};
    files += root.list("/sys/class/dmi/id", "*_serial") + root.list("/sys/class/dmi/id", "*_uuid");
    for (const QString &disk : root.list("/sys/block"))
        files += {disk + "/device/serial", disk + "/wwid"};
    for (const Gpu &gpu : machine.gpus)
        files += {pciFolder(gpu.pci) + "/unique_id", pciFolder(gpu.pci) + "/serial_number"};
    for (const QString &file : std::as_const(files))
        identity.serials += root.text(file);
    for (const KfdNode &node : readKfdGpuNodes(root)) {
        const QString decimal = node.properties.value("unique_id");
        identity.serials += {decimal, QString::number(decimal.toULongLong(), 16)};
    }
}

} // namespace

Identity gatherIdentity(const Sysroot &root, const Machine &machine)
{
    Identity identity;
    for (const Sysroot &each : root.isRecording() ? QList{root, Sysroot()} : QList{root}) {
        const Session session(each);
        addAccounts(identity, each, session);
        addHosts(identity, each, session);
        addSerials(identity, each, machine);
    }
    for (const QHostAddress &address : QNetworkInterface::allAddresses()) {
        if (!address.isLoopback())
            identity.addresses += address.toString().section(u'%', 0, 0);
    }
    const Distribution &distribution = machine.distribution;
    identity.publicWords = {distribution.id, distribution.name, distribution.family,
                            machine.cpu.model, machine.container};
    for (const Gpu &gpu : machine.gpus)
        identity.publicWords += {gpu.name, gpu.driver};
    return identity;
}
