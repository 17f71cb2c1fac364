#include "jupyterkernel.h"

#include "core/base/files.h"
#include "core/base/locations.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace {

QString kernelFolder(const QString &prefix)
{
    const QString jupyter =
        qEnvironmentVariable("JUPYTER_DATA_DIR", QFileInfo(Locations::data()).path() + "/jupyter");
    return jupyter + "/kernels/rocm-" + prefixId(prefix);
}

// Through the activation script, because a kernel's own "env" cannot unset a variable.
QJsonObject kernelOf(const Setup &setup)
{
    const QStringList command{"sh",
                              "-c",
                              R"(. "$0" && exec "$@")",
                              setup.activationScript(),
                              setup.pythonEnvironment + "/bin/python",
                              "-m",
                              "ipykernel_launcher",
                              "-f",
                              "{connection_file}"};
    return {{"argv", toJson(command)},
            {"display_name", setup.summary().english()},
            {"language", "python"}};
}

// The setup may be gone by now, so its Python and its versions are taken from the file.
bool isAsWeWroteIt(const QString &file, const QString &prefix)
{
    static const QRegularExpression summary(
        R"(\A(ROCm \S+ with(out| its current)? PyTorch( \d\S*)?|Your own packages)\z)");
    const QByteArray contents = readFile(file, 1 << 16).value_or(QByteArray());
    const QJsonObject found = QJsonDocument::fromJson(contents).object();
    Setup setup;
    setup.prefix = prefix;
    setup.pythonEnvironment = toStringList(found["argv"]).value(4).section(u'/', 0, -3);
    QJsonObject expected = kernelOf(setup);
    expected.insert("display_name", found["display_name"]);
    return contents == QJsonDocument(expected).toJson()
           && found["display_name"].toString().contains(summary);
}

} // namespace

Result<> installJupyterKernel(const Setup &setup)
{
    const QString file = kernelFolder(setup.prefix) + "/kernel.json";
    if (QFileInfo::exists(file) && !isAsWeWroteIt(file, setup.prefix))
        return {};
    return writeFile(file, QJsonDocument(kernelOf(setup)).toJson());
}

Result<> removeJupyterKernel(const QString &prefix)
{
    const QString file = kernelFolder(prefix) + "/kernel.json";
    if (isAsWeWroteIt(file, prefix))
        RETURN_ON_ERROR(removeTree(file));
    QDir().rmdir(kernelFolder(prefix));
    return {};
}
