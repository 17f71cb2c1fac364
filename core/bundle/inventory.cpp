#include "inventory.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/machine/softwarescan.h"
#include "core/model/rocmlibraries.h"
#include "core/process/runprogram.h"

#include <QRegularExpression>

#include <sys/klog.h>

namespace {

QStringList ringBuffer()
{
    constexpr int ReadAll = 3;
    QByteArray buffer(8 << 20, '\0');
    const int size = ::klogctl(ReadAll, buffer.data(), int(buffer.size()));
    static const QRegularExpression priority(R"(^<\d+>)", QRegularExpression::MultilineOption);
    return QString::fromUtf8(buffer.left(std::max(size, 0)))
        .remove(priority)
        .split(u'\n', Qt::SkipEmptyParts);
}

// Most distributions keep the ring buffer from users, but show administrators the journal.
QStringList journal()
{
    const ProgramResult journal =
        runProgram({.command = {"journalctl", "--dmesg", "--quiet", "--no-pager", "--no-hostname",
                                "--output=short-monotonic", "--lines=50000"},
                    .timeout = std::chrono::seconds(10)});
    return QString::fromUtf8(journal.output).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace

QString pythonPackages(const Sysroot &root, const Machine &machine, QStringList environments)
{
    for (const Installation &installation : machine.installations) {
        if (installation.product == "pytorch")
            environments.append(installation.path);
    }
    const Session session(root);
    environments += {session.variable("VIRTUAL_ENV"), session.variable("CONDA_PREFIX")};
    environments.removeAll(QString());
    environments.removeDuplicates();

    QStringList lines;
    for (const QString &environment : std::as_const(environments)) {
        for (const QString &site : sitePackagesOf(root, environment)) {
            lines.append("# " + site);
            for (const QString &path :
                 root.list(site, "*.dist-info") + root.list(site, "*.egg-info")) {
                const QStringList parts = lastPart(path).section(u'.', 0, -2).split(u'-');
                lines.append(parts.mid(0, 2).join("=="));
            }
        }
    }
    return lines.join(u'\n');
}

QString systemPackages(const Sysroot &root)
{
    static const QRegularExpression related(
        R"(\A(?:lib|python3?-)?(?:amd(?!64)|drm|stdc\+\+|(?:py)?torch)"
        R"(|linux-(?:firmware|image|headers|modules)|firmware-amd|dkms|ocl-icd|cmake|gcc|clang))");
    QStringList lines;
    QString name;
    for (const QString &line : root.lines("/var/lib/dpkg/status")) {
        if (line.startsWith("Package: "))
            name = line.section(u' ', 1);
        else if (line.startsWith("Status: ") && line.endsWith("config-files"))
            name.clear();
        else if (line.startsWith("Version: ") && !name.isEmpty())
            lines.append(name + "==" + line.section(u' ', 1));
    }
    for (const QString &path : root.list("/var/lib/pacman/local"))
        lines.append(lastPart(path));
    static const QRegularExpression pythonPrefix(R"(\Apython3?-)");
    return filtered(lines,
                    [](QString line) {
                        return line.contains(related) || isRocmLibrary(line.remove(pythonPrefix));
                    })
        .join(u'\n');
}

StringMap relevantVariables(const Sysroot &root)
{
    static const QRegularExpression relevant(QRegularExpression::anchoredPattern(
        R"((?:AMD|AMDGPU|GPU|HCC|ROCBLAS|HIPBLASLT|TENSILE|PYTORCH|TORCH|TRITON|OCL|CMAKE)_\w+)"
        R"(|PATH|LD_(?:LIBRARY_PATH|PRELOAD)|PYTHON(?:PATH|HOME)|VIRTUAL_ENV|CONDA_PREFIX|TMPDIR)"
        R"(|CC|CXX|(?:C|CXX|LD|MAKE)FLAGS|MAX_JOBS|LANG|LC_ALL|XDG_SESSION_TYPE)"
        R"(|PIP_(?:EXTRA_)?INDEX_URL|(?i:(?:https?|all)_proxy))"));
    StringMap variables = Session(root).environment();
    variables.removeIf([](const StringMap::iterator &it) {
        return !affectsRocm(it.key()) && !relevant.match(it.key()).hasMatch();
    });
    return variables;
}

std::optional<QString> gpuKernelLines(const Sysroot &root)
{
    static const QRegularExpression relevant(
        R"(amdgpu|amdkcl|amdttm|\bkfd|\[drm|\[TTM\]|\bradeon\b|AMD-Vi|Linux version|[Ss]ecure ?[Bb]oot)"
        R"(|Lockdown: |Loading of .*module.* is rejected|Out of memory: Kill|trap invalid opcode)");
    QStringList lines;
    if (!root.isRecording())
        lines = ringBuffer();
    if (lines.isEmpty() && !root.isRecording())
        lines = journal();
    if (lines.isEmpty())
        lines = root.lines("/var/log/kern.log");
    if (lines.isEmpty())
        lines = root.lines("/var/log/dmesg");
    return lines.isEmpty() ? std::nullopt : std::optional(lines.filter(relevant).join(u'\n'));
}
