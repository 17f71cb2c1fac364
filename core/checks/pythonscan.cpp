#include "pythonscan.h"

#include "checkfiles.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/machine/sysroot.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

namespace {

void readTorchBuild(PythonScan &scan, const QStringList &folders)
{
    if (!folders.isEmpty())
        scan.torch = PythonScan::Torch::Unknown;
    for (const QString &folder : folders) {
        const QString source = Sysroot().text(folder + "/version.py");
        const auto assignment = [&](const QString &name, const QString &value) {
            return QRegularExpression("^" + name + R"(\b[^=\n]*=\s*)" + value,
                                      QRegularExpression::MultilineOption)
                .match(source);
        };
        const QString quoted = R"(['"]([^'"\n]+))";
        const bool isRocm = assignment("hip", quoted).hasMatch();
        if (isRocm || assignment("hip", "None").hasMatch()) {
            scan.torch = isRocm ? PythonScan::Torch::Rocm : PythonScan::Torch::Other;
            scan.torchVersion = assignment("__version__", quoted).captured(1);
            return;
        }
    }
}

} // namespace

PythonScan scanPython(const QString &python, const QProcessEnvironment &environment)
{
    const QStringList checked{"torch",       "torchvision", "torchaudio", "triton",
                              "onnxruntime", "deepspeed",   "tensorflow", "jax"};
    const QStringList command{python, "-c", QString::fromUtf8(checkFile("find_modules.py"))};
    const ChildOutcome outcome = runChild({command + checked, environment}, {60s});
    const QJsonObject answer = outcome.messagesOf("python").value(0);
    PythonScan scan;
    if (answer.isEmpty()) {
        scan.failure = outcome;
        return scan;
    }
    scan.version = answer["version"].toString();
    scan.searchPath = toStringList(answer["path"]);
    for (const QString &name : checked)
        scan.modules += toStringList(answer["modules"][name]);
    for (const QString &folder : std::as_const(scan.searchPath)) {
        for (const QString &name : entriesOf(folder)) {
            if (!checked.contains(name))
                scan.modules.append(folder + u'/' + name);
        }
    }
    readTorchBuild(scan, toStringList(answer["modules"]["torch"]));
    return scan;
}

bool belongsToPackage(const QString &path, const QString &name)
{
    static const QRegularExpression suffix(R"((-[0-9].*)?\.(dist-info|egg-info|egg-link)\z)");
    return lastPart(path).remove(suffix) == name;
}
