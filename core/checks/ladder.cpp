#include "ladder.h"

#include "codecheck.h"
#include "core/base/lists.h"
#include "core/base/words.h"
#include "environmentcheck.h"
#include "hsachecks.h"
#include "installcheck.h"
#include "librarycode.h"
#include "programchecks.h"

#include <QFileInfo>

using namespace std::chrono_literals;
using enum Check::Scope;

namespace {

Presence expectedIf(bool isInstalled)
{
    return isInstalled ? Presence::Expected : Presence::Absent;
}

Presence always(const Subject &)
{
    return Presence::Expected;
}

// AMD's wheels have a hipcc even without the files that it needs.
bool hasHipcc(const Subject &subject)
{
    const bool isBare =
        !subject.module("_rocm_sdk_core").isEmpty() && subject.module("_rocm_sdk_devel*").isEmpty();
    return subject.promises("hip-dev") || (!isBare && !subject.program({"bin/hipcc"}).isEmpty());
}

bool hasRocprim(const Subject &subject)
{
    const QStringList roots = subject.rocmRoots + QStringList{subject.module("_rocm_sdk_devel")};
    return hasHipcc(subject) && std::ranges::any_of(roots, [](const QString &root) {
               return QFileInfo::exists(root + "/include/rocprim/rocprim.hpp");
           });
}

// AMD's wheels carry an OpenCL runtime that they neither register nor test, and an environment
// that relies on the system's ROCm has no use for that one's.
Presence openCl(const Subject &subject)
{
    const bool cameAlong =
        subject.library("amdocl64").contains("/_rocm_sdk_") || subject.rocmRoots.size() > 1;
    if (hasAmdOpenCl(subject))
        return cameAlong && !subject.promises("opencl") ? Presence::Incidental : Presence::Expected;
    return subject.library("OpenCL").isEmpty() ? Presence::Absent : Presence::Incidental;
}

Presence moduleOf(const Subject &subject, const QString &name, bool isForRocm)
{
    if (subject.promises(name))
        return Presence::Expected;
    if (!subject.hasPackage(name))
        return Presence::Absent;
    return isForRocm ? Presence::Expected : Presence::Incidental;
}

// In an environment that the user names, a PyTorch of the wrong kind is the very fault, and so is
// one that its Python cannot reach.
Presence torch(const Subject &subject)
{
    if (!subject.unsearchedFoldersWith("torch").isEmpty())
        return Presence::Expected;
    return moduleOf(subject, "torch", subject.hasRocmTorch() || subject.answersForTorch());
}

Check library(const QString &name, const QString &title)
{
    return {name.toLower(),
            Rung::Libraries,
            title,
            name == "rccl" ? EachTwin : EachGpu, // its sum over one GPU is a copy
            [name](const Subject &subject) { return expectedIf(!subject.library(name).isEmpty()); },
            [name](const CheckContext &context) {
                return name == "rccl" ? checkRccl(context) : checkLibrary(context, name);
            }};
}

Check inPython(const QString &id, Rung rung, const Text &title,
               const std::function<Presence(const Subject &)> &presence, const QString &module,
               const QString &function)
{
    return {id,
            rung,
            title,
            EachDevice,
            presence,
            [=](const CheckContext &context) {
                return checkInPython(context, module, function); }};
}

Check torchPart(const QString &function, const Text &title)
{
    return inPython("pytorch-" + function, Rung::PyTorch, title, torch, "check_torch", function);
}

Check onTorch(const QString &id, Rung rung, const QString &title, const QString &module,
              const QString &function)
{
    const auto presence = [id](const Subject &subject) {
        return moduleOf(subject, id, torch(subject) == Presence::Expected);
    };
    return inPython(id, rung, title, presence, module, function);
}

Check framework(const QString &id, const QString &title, const QString &function)
{
    const auto presence = [id](const Subject &subject) {
        return moduleOf(subject, id, subject.hasRocmPackagesOf(id));
    };
    return inPython(id, Rung::Frameworks, title, presence, "check_frameworks", function);
}

QList<Check> checksOfRocm()
{
    return {
        {"driver", Rung::Access, Text::tr("Driver and access"), Install, always, checkDriver},
        {"environment", Rung::Access, Text::tr("Environment variables"), Install, always,
         checkEnvironment},
        {"install", Rung::Access, Text::tr("The install"), Install,
         [](const Subject &subject) { return expectedIf(needsInstallCheck(subject)); },
         checkInstall},
        {"hsa-runtime", Rung::Runtime, Text::tr("The HSA runtime"), Install, always,
         checkHsaRuntime},
        {"gpu-kernel", Rung::Runtime, Text::tr("The test program"), EachAgent, always,
         checkGpuKernel},
        {"gpu-code", Rung::Code, Text::tr("Code in the libraries"), EachGpu,
         [](const Subject &subject) { return expectedIf(!gpuCodeOf(subject).isEmpty()); },
         checkGpuCode},
        {"hip", Rung::Compilers, QString("HIP"), EachGpu,
         [](const Subject &subject) { return expectedIf(hasHipcc(subject)); },
         [](const CheckContext &context) { return checkWithHipcc(context, "hip.hip"); }},
        {"hiprtc", Rung::Compilers, QString("hipRTC"), EachGpu,
         [](const Subject &subject) { return expectedIf(hasHiprtc(subject)); }, checkHiprtc},
        {"opencl", Rung::Compilers, QString("OpenCL"), EachDevice, openCl, checkOpenCl},
        library("rocblas", "rocBLAS"),
        library("rocfft", "rocFFT"),
        library("rocrand", "rocRAND"),
        library("rocsparse", "rocSPARSE"),
        library("rocsolver", "rocSOLVER"),
        {"rocprim", Rung::Libraries, QString("rocPRIM"), EachGpu,
         [](const Subject &subject) { return expectedIf(hasRocprim(subject)); },
         [](const CheckContext &context) { return checkWithHipcc(context, "rocprim.hip"); }},
        library("rccl", "RCCL"),
        library("MIOpen", "MIOpen"),
    };
}

QList<Check> checksOfFrameworks()
{
    const auto migraphx = [](const Subject &subject) {
        return expectedIf(subject.promises("migraphx") || !subject.library("migraphx_c").isEmpty());
    };
    return {
        {"pytorch-build", Rung::PyTorch, Text::tr("PyTorch's build"), Install, torch,
         checkTorchBuild},
        torchPart("matmul", Text::tr("PyTorch's matrix multiplication")),
        torchPart("convolution", Text::tr("PyTorch's convolution")),
        torchPart("backward", Text::tr("PyTorch's backward pass")),
        torchPart("linalg", Text::tr("PyTorch's linear algebra")),
        torchPart("attention", Text::tr("PyTorch's attention")),
        torchPart("training", Text::tr("PyTorch's training run")),
        onTorch("torchvision", Rung::PyTorch, "torchvision", "check_torch", "vision"),
        onTorch("torchaudio", Rung::PyTorch, "torchaudio", "check_torch", "audio"),
        onTorch("triton", Rung::Frameworks, "Triton", "check_triton", "kernel"),
        {"migraphx", Rung::Frameworks, QString("MIGraphX"), EachGpu, migraphx, checkMigraphx},
        framework("onnxruntime", "ONNX Runtime", "onnx_runtime"),
        onTorch("deepspeed", Rung::Frameworks, "DeepSpeed", "check_frameworks", "deepspeed_adam"),
        framework("tensorflow", "TensorFlow", "tensorflow_product"),
        framework("jax", "JAX", "jax_product"),
    };
}

QStringList idsOnRung(Rung rung, const Subject &subject, Presence least)
{
    const auto belongs = [&](const Check &check) {
        return check.rung == rung && check.presence(subject) >= least;
    };
    return mapped(filtered(ladder(), belongs), &Check::id);
}

} // namespace

QStringList Check::prerequisites() const
{
    if (rung == Rung::Access)
        return {};
    QStringList ids{"install"};
    if (scope == Install)
        return ids;
    // A wrong override can hang the desktop, so nothing runs under one.
    ids.append("environment");
    if (rung == Rung::Code)
        return ids;
    ids.append("gpu-kernel");
    if (rung == Rung::PyTorch || id == "triton" || id == "deepspeed")
        ids.append("pytorch-build");
    return ids;
}

// MIOpen, DeepSpeed and others compile on first use, which takes minutes on an old processor.
std::chrono::seconds Check::timeout() const
{
    if (rung <= Rung::Code)
        return 20s;
    return id == "deepspeed" ? 900s : 300s;
}

const QList<Check> &ladder()
{
    static const QList<Check> checks = checksOfRocm() + checksOfFrameworks();
    return checks;
}

Result<QStringList> parseCheckIds(const QString &typed)
{
    const QStringList known = mapped(ladder(), &Check::id) + allIds<Rung>();
    const QStringList ids = splitTypedList(typed.toLower());
    for (const QString &id : ids) {
        if (!known.contains(id))
            return badInput(Text::tr("There is no check “%1”. %2").arg(id, suggestion(id, known)));
    }
    return ids;
}

QList<Check> checksFor(const Subject &subject, const CheckSelection &selection)
{
    QStringList ids = selection.only;
    for (const QString &rungId : allIds<Rung>()) {
        const Rung rung = *fromId<Rung>(rungId);
        const bool isNamed = selection.only.contains(rungId);
        if (!isNamed && (!selection.only.isEmpty() || (selection.isQuick && rung > Rung::Code)))
            continue;
        QStringList members = idsOnRung(
            rung, subject, selection.anyDevice ? Presence::Incidental : Presence::Expected);
        // A rung that was asked for shows what there is, or else that there is nothing.
        for (const Presence least : {Presence::Incidental, Presence::Absent}) {
            if (isNamed && members.isEmpty())
                members = idsOnRung(rung, subject, least);
        }
        ids += members;
    }
    return filtered(ladder(), [&](const Check &check) { return ids.contains(check.id); });
}
