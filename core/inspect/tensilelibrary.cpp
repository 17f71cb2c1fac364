#include "tensilelibrary.h"

#include "core/base/lists.h"
#include "targetids.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace {

// A listing with details would ask the disk about each of thousands of files.
QStringList namesIn(const QString &folder)
{
    std::error_code error;
    QStringList names;
    for (const auto &entry :
         std::filesystem::directory_iterator(QDir(folder).filesystemPath(), error)) {
        names.append(QFile::decodeName(entry.path().filename().c_str()));
    }
    return names;
}

} // namespace

std::optional<GpuCode> readTensileLibrary(const QString &folder)
{
    static const QRegularExpression index(
        R"(\ATensileLibrary(_lazy)?(_gfx[\w+-]+)?\.(dat|yaml)(\.\w+)?\z)");
    static const QRegularExpression codeObject(R"(\.(co|hsaco)(\.\w+)?\z)");

    QStringList names = namesIn(folder);
    // Newer releases have a folder for each target.
    for (const QString &name : filtered(names, [](auto &name) { return name.startsWith("gfx"); }))
        names += namesIn(folder + u'/' + name);
    const QStringList indexed = mapped(names.filter(index), [](const QString &name) {
        return withoutFeatures(targetIdInFileName(name));
    });
    if (indexed.isEmpty())
        return std::nullopt;

    // Kernels are of no use without an index, which is for their target or for all.
    const bool hasCommonIndex = indexed.contains(QString());
    GpuCode code{GpuCode::Format::TensileLibrary, {}, true};
    for (const QString &name : names.filter(codeObject)) {
        const QString id = targetIdInFileName(name);
        if (!id.isEmpty() && (hasCommonIndex || indexed.contains(withoutFeatures(id))))
            code.targetIds.append(id);
    }
    code.targetIds.removeDuplicates();
    code.targetIds.sort();
    code.isComplete = !code.targetIds.isEmpty();
    return code;
}

// Only the code that loads Tensile's kernels names this variable.
bool isBuiltWithoutTensile(const QString &rocblas)
{
    constexpr QByteArrayView Variable = "ROCBLAS_TENSILE_LIBPATH";
    constexpr qint64 ChunkBytes = 1 << 20;
    QFile file(rocblas);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    for (qint64 at = 0; at < file.size(); at += ChunkBytes) {
        if (!file.seek(at) || file.read(ChunkBytes + Variable.size()).contains(Variable))
            return false;
    }
    return true;
}
