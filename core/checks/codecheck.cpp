#include "codecheck.h"

#include "core/advice/variablefindings.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/inspect/tensilelibrary.h"
#include "core/model/targetname.h"

#include <QFileInfo>

namespace {

using Coverage = GpuCode::Coverage;
using Files = QList<InspectedFile>;

// The others compile their kernels when they run, are there only for some GPUs, or are optional.
bool isEssential(const InspectedFile &file)
{
    static const QStringList names{"rocblas",   "rocsolver", "rocsparse",  "rocrand",
                                   "torch_hip", "magma",     "torchvision"};
    return file.code.format == GpuCode::Format::TensileLibrary
               ? !file.path.section(u'/', -3).contains("lt/")
               : names.contains(libraryName(file.path));
}

// These run GPU code, and have checks of their own.
bool isRuntime(const QString &library)
{
    return QStringList{"hsa-runtime64", "amdhip64", "hiprtc", "amdocl64", "OpenCL"}.contains(
        libraryName(library));
}

// Beside the library, in a folder of its name.
Files tensileFoldersOf(const QString &library, const Subject &subject)
{
    const QString name = libraryName(library);
    if (!QStringList{"rocblas", "hipblaslt"}.contains(name))
        return {};
    const QString folder = subject.environment.value(name.toUpper() + "_TENSILE_LIBPATH",
                                                     QFileInfo(library).path() + u'/' + name);
    return filtered(inspectPath(folder).value_or(Files()), [](const InspectedFile &file) {
        return file.code.format == GpuCode::Format::TensileLibrary;
    });
}

QString nameOf(const InspectedFile &file)
{
    if (file.code.format != GpuCode::Format::TensileLibrary)
        return libraryName(file.path);
    return isEssential(file) ? QString("rocblas/library") : QString("hipblaslt/library");
}

Files withCoverage(const Files &files, const QString &targetId, Coverage wanted)
{
    return filtered(
        files, [&](const InspectedFile &file) { return file.code.coverageOf(targetId) == wanted; });
}

// A target with the same instruction set, for which every essential library has code.
QString targetToPoseAs(const CheckContext &context, const QString &real, const Files &essential)
{
    QStringList targets{real};
    for (const Override &entry : context.catalogue.overrides) {
        if (entry.verdict == OverrideVerdict::Safe && entry.targets.contains(real))
            targets.append(entry.posesAs);
    }
    return filtered(targets,
                    [&](const QString &target) {
                        return withCoverage(essential, target, Coverage::Missing).isEmpty();
                    })
        .value(0);
}

// Debian patched that into its HIP in 5.2.3-11, and took it out again in 6.4.3.
bool loadsKindredCode(const CheckContext &context)
{
    const QString hip = QFileInfo(context.subject.library("amdhip64")).canonicalFilePath();
    return context.machine.distribution.packageManager == PackageManager::Apt
           && hip.startsWith("/usr/lib/") && hip.contains(".so.5.7.");
}

Finding findingAbout(const CheckContext &context, const QString &key, const Files &files,
                     Placeholders values = {})
{
    QStringList names = mapped(files, nameOf);
    names.removeDuplicates();
    values.append({"libraries", names.join(", ")});
    values.append({"target", context.gpu->target()});
    const auto line = [](const InspectedFile &file) {
        return QString(withTilde(file.path) + ": " + describe(file.code).english());
    };
    return context.finding(key, mapped(files, line), values);
}

Finding missingCodeFinding(const CheckContext &context, const Files &essential,
                           const Files &lacking)
{
    const Gpu *hardware = findBy(context.machine.gpus, &Gpu::pci, context.gpu->pci);
    const QString real = hardware ? hardware->target : context.gpu->target();
    const QString posed = targetToPoseAs(context, real, essential);
    if (posed == real && real != context.gpu->target()) {
        const QString variable = overrideVariablesIn(context.machine.environment).value(0);
        return findingAbout(context, "check-code-hidden-by-override", lacking,
                            {{"variable", variable}, {"real", real}});
    }
    if (lacking.first().code.format == GpuCode::Format::KernelPackUser)
        return findingAbout(context, "check-code-pack-missing", lacking);
    if (posed.isEmpty() || posed == real)
        return findingAbout(context, "check-code-missing", lacking);
    if (loadsKindredCode(context))
        return findingAbout(context, "check-code-kindred", lacking, {{"posed", posed}});
    return findingAbout(context, "check-code-needs-override", lacking,
                        {{"posed", posed}, {"value", overrideValueFor(posed)}});
}

} // namespace

QList<InspectedFile> gpuCodeOf(const Subject &subject)
{
    QStringList paths = mapped(
        subject.libraries, [](const QString &path) { return QFileInfo(path).canonicalFilePath(); });
    paths.removeDuplicates();
    paths.removeAll(QString());
    Files files;
    for (const QString &path : std::as_const(paths)) {
        const InspectedFile file{path, inspectFile(path).value_or(GpuCode())};
        if (file.code.format != GpuCode::Format::None && !isRuntime(path))
            files.append(file);
        const Files folders = tensileFoldersOf(path, subject);
        files += folders;
        // It may keep the kernels where we do not look.
        if (folders.isEmpty() && libraryName(path) == "rocblas" && !file.code.targetIds.isEmpty()
            && !isBuiltWithoutTensile(path)) {
            files.append({QFileInfo(path).path() + "/rocblas/library",
                          {.format = GpuCode::Format::TensileLibrary}});
        }
    }
    return files;
}

CheckResult checkGpuCode(const CheckContext &context)
{
    const QString targetId = context.gpu->targetId;
    const Files files = gpuCodeOf(context.subject);
    const Files essential = filtered(files, isEssential);
    const Files optional = filtered(files, std::not_fn(isEssential));

    Findings findings;
    if (const Files lacking = withCoverage(essential, targetId, Coverage::Missing);
        !lacking.isEmpty())
        findings.append(missingCodeFinding(context, essential, lacking));
    if (const Files unread = withCoverage(files, targetId, Coverage::Unknown); !unread.isEmpty())
        findings.append(findingAbout(context, "check-code-unknown", unread));
    if (const Files lacking = withCoverage(optional, targetId, Coverage::Missing);
        !lacking.isEmpty())
        findings.append(findingAbout(context, "check-code-optional", lacking));
    if (!findings.isEmpty())
        return context.result(prioritised(findings));

    QStringList names = mapped(files, nameOf);
    names.removeDuplicates();
    return context.result(
        CheckStatus::Pass,
        Text::tr("There is code for %1 in %2.").arg(context.gpu->target(), names.join(", ")));
}

QList<Agent> presumedAgents(const Machine &machine)
{
    QList<Agent> agents;
    for (const Gpu &gpu : machine.gpus) {
        const QString posed =
            targetFromOverrideValue(machine.environment.value(overrideVariableFor(machine, gpu)));
        const bool isBesideCard =
            gpu.isApu() && findBy(machine.gpus, &Gpu::kind, GpuKind::Discrete);
        if (!gpu.target.isEmpty() && gpu.isForThisSystem() && !isBesideCard)
            agents.append(
                {int(agents.size()), posed.isEmpty() ? gpu.target : posed, gpu.name, gpu.pci});
    }
    return agents;
}
