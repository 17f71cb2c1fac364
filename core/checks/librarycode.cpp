#include "librarycode.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/inspect/tensilelibrary.h"

#include <QFileInfo>

namespace {

using Coverage = GpuCode::Coverage;
using Files = QList<InspectedFile>;

// The runtimes have checks of their own. AMD's wheels bring hipSPARSELt to everyone, though it is
// made for a few data centre GPUs alone.
bool isExempt(const QString &library)
{
    return QStringList{"hsa-runtime64", "amdhip64", "hiprtc", "amdocl64", "OpenCL", "hipsparselt"}
        .contains(libraryName(library));
}

// Beside the library, in a folder of its name.
Files tensileFoldersOf(const QString &library, const InstallUnderTest &install)
{
    const QString name = libraryName(library);
    if (!QStringList{"rocblas", "hipblaslt"}.contains(name))
        return {};
    const QString folder = install.environment.value(name.toUpper() + "_TENSILE_LIBPATH",
                                                     QFileInfo(library).path() + u'/' + name);
    return filtered(inspectPath(folder).value_or(Files()), [](const InspectedFile &file) {
        return file.code.format == GpuCode::Format::TensileLibrary;
    });
}

} // namespace

QList<InspectedFile> gpuCodeOf(const InstallUnderTest &install)
{
    QStringList paths = mapped(
        install.libraries, [](const QString &path) { return QFileInfo(path).canonicalFilePath(); });
    paths.removeDuplicates();
    paths.removeAll(QString());
    Files files;
    for (const QString &path : std::as_const(paths)) {
        const InspectedFile file{path, inspectFile(path).value_or(GpuCode())};
        if (file.code.format != GpuCode::Format::None && !isExempt(path))
            files.append(file);
        const Files folders = tensileFoldersOf(path, install);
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

// The others compile their kernels when they run, are there only for some GPUs, or are optional.
bool isEssential(const InspectedFile &file)
{
    static const QStringList names{"rocblas",   "rocsolver", "rocsparse",  "rocrand",
                                   "torch_hip", "magma",     "torchvision"};
    return file.code.format == GpuCode::Format::TensileLibrary
               ? !file.path.section(u'/', -3).contains("lt/")
               : names.contains(libraryName(file.path));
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

Finding findingAbout(const CheckContext &context, const QString &key, const Files &files,
                     Placeholders values)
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
