#include "containerfile.h"

#include "core/base/filecopy.h"
#include "core/base/files.h"
#include "core/base/words.h"

#include <QFileInfo>
#include <QJsonDocument>

Result<ImageBuild> saveContainerExport(const ContainerExport &container, const QString &folder)
{
    const QString file = folder + "/Containerfile";
    const QByteArray contents = container.containerfile.toUtf8();
    if (QFileInfo::exists(file) && readFile(file, contents.size()) != contents)
        return badInput(Text::tr("%1 exists already. Choose another folder.").arg(file));
    RETURN_ON_ERROR(writeFile(file, contents));
    for (const auto &[name, original] : container.contextFiles.asKeyValueRange()) {
        if (!QFileInfo::exists(folder + u'/' + name))
            RETURN_ON_ERROR(
                copyFile(QFileInfo(original).canonicalFilePath(), folder + u'/' + name));
    }
    return container.secrets.save(folder).map(
        [&](const StringMap &files) { return ImageBuild{folder, files}; });
}

namespace Containerfile {

// The JSON form is not touched by the builder's own substitutions, and cannot span lines.
QString runLine(const QStringList &lines, const BuildSecrets &secrets)
{
    QString script = lines.join(u'\n');
    const QString mounts = secrets.mountFor(script);
    const QJsonArray command{"/bin/sh", "-ec", script};
    return "RUN " + mounts
           + QString::fromUtf8(QJsonDocument(command).toJson(QJsonDocument::Compact));
}

QString runCommand(const QStringList &command, const BuildSecrets &secrets)
{
    // Only a shell can read a secret into an argument.
    if (QString script = shellCommand(command); !secrets.mountFor(script).isEmpty())
        return runLine({shellCommand(command)}, secrets);
    return "RUN "
           + QString::fromUtf8(QJsonDocument(toJson(command)).toJson(QJsonDocument::Compact));
}

QString envLine(const QString &name, QString value, const QString &tail)
{
    value.replace(u'\\', R"(\\)")
        .replace(u'"', R"(\")")
        .replace(u'$', R"(\$)")
        .replace(u'\n', u' ');
    return "ENV " + name + "=\"" + value + tail + u'"';
}

QString aptLine(const QStringList &packages)
{
    return runLine({"apt-get update", shellCommand(QStringList{"apt-get", "install", "--yes",
                                                               "--no-install-recommends"}
                                                   + packages)});
}

} // namespace Containerfile
