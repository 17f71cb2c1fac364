#include "workfolder.h"

#include "core/base/files.h"
#include "core/machine/sysroot.h"
#include "core/store/filetree.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace {

// Not synced, unlike stored files: a stamp that is lost only repeats work. A file that is right
// keeps its time, or the build tool would start again.
Result<> writeUnsynced(const QString &path, const QByteArray &contents)
{
    if (readFile(path, contents.size()) == contents)
        return {};
    RETURN_ON_ERROR(makeFolder(QFileInfo(path).path()));
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        || file.write(contents) != contents.size())
        return failure(fileError(path, errno));
    return {};
}

} // namespace

WorkFolder::WorkFolder(const QString &path)
    : m_path(path)
{
}

Result<> WorkFolder::open(const QString &key, const QString &keysOfNeeds,
                          const QMap<QString, QByteArray> &files) const
{
    const QByteArray boot = Sysroot().bytes("/proc/sys/kernel/random/boot_id");
    if (readFile(m_path + "/key", key.size()) != key.toLatin1())
        RETURN_ON_ERROR(resetFolder(m_path));
    else if (readFile(m_path + "/boot", boot.size()) != boot)
        RETURN_ON_ERROR(dropWhatMayBeLost());

    for (const auto &[name, contents] : files.asKeyValueRange())
        RETURN_ON_ERROR(writeUnsynced(m_path + "/files/" + name, contents));
    RETURN_ON_ERROR(writeUnsynced(needsFile(), keysOfNeeds.toLatin1()));
    RETURN_ON_ERROR(writeUnsynced(m_path + "/boot", boot));
    return writeUnsynced(m_path + "/key", key.toLatin1());
}

// A power cut can leave the files of the last half minute empty or short, yet newer than their
// sources, and no build tool notices that. Syncing each file instead would slow every build.
Result<> WorkFolder::dropWhatMayBeLost() const
{
    constexpr qint64 UnsafeMs = 60'000;
    static const QRegularExpression compiled(R"(\.(o|a|bc|co|hsaco|so(\.\d+)*)$)");
    const QList<FileEntry> entries = walkTree(m_path);
    qint64 lastMs = 0;
    for (const FileEntry &entry : entries) {
        if (!entry.path.startsWith("source")) // their times are those in the archive
            lastMs = std::max(lastMs, entry.modifiedMs);
    }
    const auto isUnsafe = [&](const FileEntry &entry) {
        return entry.type == FileEntry::Type::File && entry.modifiedMs > lastMs - UnsafeMs;
    };
    for (const FileEntry &entry : entries) {
        const bool isStamp = entry.path.startsWith("finished-");
        const bool isProduct = entry.path.startsWith("build/")
                               && (entry.size == 0 || compiled.match(entry.path).hasMatch());
        if (isUnsafe(entry) && (isStamp || isProduct))
            RETURN_ON_ERROR(removeTree(m_path + u'/' + entry.path));
    }
    // A half-written configuration cannot be configured again.
    return hasFinished(Phase::Configure) ? Result<>() : removeTree(stampOf(Phase::Prepare));
}

QString WorkFolder::stampOf(Phase phase) const
{
    return m_path + "/finished-" + toId(phase);
}

bool WorkFolder::hasFinished(Phase phase) const
{
    return QFileInfo::exists(stampOf(phase));
}

Result<> WorkFolder::markFinished(Phase phase) const
{
    return writeUnsynced(stampOf(phase), {});
}
