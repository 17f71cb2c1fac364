#include "memory.h"

#include "hostscan.h"

namespace {

struct CgroupFiles
{
    QString controller; // as /proc/self/cgroup names it; empty for version 2
    QString limit;
    QString usage;
    QString reclaimable;
};

// Each group up to the root can have a limit of its own.
void applyLimits(const Sysroot &root, const CgroupFiles &files, QString group,
                 std::optional<qint64> &free)
{
    for (;; group = group.section(u'/', 0, -2)) {
        const QString folder = "/sys/fs/cgroup/" + files.controller + group + u'/';
        const std::optional<qint64> limit = root.number(folder + files.limit);
        const std::optional<qint64> usage = root.number(folder + files.usage);
        if (limit && usage) {
            const qint64 cached =
                root.table(folder + "memory.stat", u' ').value(files.reclaimable).toLongLong();
            const qint64 room = std::max<qint64>(0, *limit - std::max<qint64>(0, *usage - cached));
            free = std::min(free.value_or(room), room);
        }
        if (group.isEmpty())
            return;
    }
}

} // namespace

std::optional<qint64> freeMemoryBytes(const Sysroot &root)
{
    const QList<CgroupFiles> versions{
        {{}, "memory.max", "memory.current", "inactive_file"},
        {"memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"}};
    std::optional<qint64> free = memoryFigure(root, "MemAvailable");
    for (const QString &line : root.lines("/proc/self/cgroup")) {
        for (const CgroupFiles &files : versions) {
            if (line.section(u':', 1, 1) == files.controller)
                applyLimits(root, files, line.section(u':', 2), free);
        }
    }
    return free;
}

qint64 outOfMemoryKills()
{
    return Sysroot().table("/proc/vmstat", u' ').value("oom_kill").toLongLong();
}
