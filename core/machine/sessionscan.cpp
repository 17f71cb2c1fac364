#include "sessionscan.h"

#include "core/base/users.h"

#include <QFile>
#include <QProcessEnvironment>
#include <QRegularExpression>

#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

constexpr size_t AccountBufferBytes = 64 << 10;

// The fields of the line of /etc/passwd or /etc/group that has this number.
QStringList accountEntry(const Sysroot &root, const QString &file, uint id)
{
    for (const QString &line : root.lines(file)) {
        const QStringList fields = line.split(u':');
        if (fields.size() >= 4 && fields[2] == QString::number(id))
            return fields;
    }
    return {};
}

} // namespace

Session::Session(const Sysroot &root)
    : m_root(root)
{
    readCredentials();
    readEnvironment();
}

void Session::readCredentials()
{
    StringMap status = m_root.table("/proc/self/status", u':');
    m_hasRecordedCredentials = m_root.isRecording() && status.contains("Uid");
    if (!status.contains("Uid"))
        status = Sysroot().table("/proc/self/status", u':');
    m_userId = status.value("Uid").section(u' ', 0, 0).toUInt();
    const QString groups = status.value("Gid") + u' ' + status.value("Groups");
    for (const QString &id : groups.split(u' ', Qt::SkipEmptyParts))
        m_groupIds.append(id.toUInt());

    m_user = accountEntry(m_root, "/etc/passwd", m_userId).value(0);
    // Network accounts are in no file.
    if (m_user.isEmpty() && !m_hasRecordedCredentials)
        m_user = nameOfUser(m_userId);
}

void Session::readEnvironment()
{
    const QStringList assignments =
        m_root.isRecording() && m_root.exists("/proc/self/environ")
            ? QString::fromUtf8(m_root.bytes("/proc/self/environ")).split(u'\0')
            : QProcessEnvironment::systemEnvironment().toStringList();
    for (const QString &assignment : assignments) {
        if (const qsizetype at = assignment.indexOf(u'='); at > 0)
            m_environment.insert(assignment.first(at), assignment.sliced(at + 1));
    }
}

StringMap Session::rocmVariables() const
{
    StringMap variables = m_environment;
    variables.removeIf([](const StringMap::iterator &it) { return !affectsRocm(it.key()); });
    return variables;
}

QString Session::nameOfGroup(uint id, QStringList *members) const
{
    if (m_root.isRecording()) {
        const QStringList fields = accountEntry(m_root, "/etc/group", id);
        *members = fields.value(3).split(u',');
        return fields.value(0);
    }
    group entry = {};
    group *found = nullptr;
    std::vector<char> buffer(AccountBufferBytes);
    if (::getgrgid_r(id, &entry, buffer.data(), buffer.size(), &found) != 0 || !found)
        return {};
    for (char **member = entry.gr_mem; *member; ++member)
        members->append(QString::fromLocal8Bit(*member));
    return QString::fromLocal8Bit(entry.gr_name);
}

// Access is tested, not deduced from group names: systems also use ACLs, or mode 0666.
DeviceAccess Session::accessTo(const QString &device) const
{
    using State = DeviceAccess::State;
    DeviceAccess access;
    access.path = device;
    const QByteArray path = QFile::encodeName(m_root.localPath(device));
    struct stat status = {};
    if (::stat(path.constData(), &status) != 0)
        return access;

    const auto grants = [&](mode_t bits) { return (status.st_mode & bits) == bits; };
    const bool isInGroup = m_groupIds.contains(status.st_gid);
    const bool groupMayOpen = grants(S_IRGRP | S_IWGRP);
    const bool canOpen = m_hasRecordedCredentials ? m_userId == 0 || grants(S_IROTH | S_IWOTH)
                                                        || (isInGroup && groupMayOpen)
                                                  : ::access(path.constData(), R_OK | W_OK) == 0;
    QStringList members;
    access.groupId = status.st_gid;
    access.group = nameOfGroup(status.st_gid, &members);
    if (canOpen)
        access.state = State::Open;
    else if (!groupMayOpen || isInGroup)
        access.state = State::Closed;
    else if (!m_user.isEmpty() && members.contains(m_user))
        access.state = State::NeedsNewLogin;
    else
        access.state = State::NotInGroup;
    return access;
}

bool affectsRocm(const QString &variable)
{
    static const QRegularExpression names(
        R"(\A((HSA|HIP|ROCR|ROCM|MIOPEN)_[A-Z0-9_]+|CUDA_VISIBLE_DEVICES|GPU_DEVICE_ORDINAL)\z)");
    return names.match(variable).hasMatch();
}
