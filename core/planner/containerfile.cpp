#include "containerfile.h"

#include "core/base/filecopy.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/recipes/expand.h"
#include "core/recipes/hostrequirements.h"
#include "core/routes/source/sourceplan.h"
#include "core/routes/system/systemplan.h"
#include "core/routes/wheels/wheelplan.h"
#include "core/system/actions.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace {

constexpr char Prefix[] = "/opt/rocm-setup";

// The JSON form is not touched by the builder's own substitutions, and cannot span lines.
QString runLine(const QStringList &lines, const BuildSecrets &secrets = {})
{
    QString script = lines.join(u'\n');
    const QString mounts = secrets.mountFor(script);
    const QJsonArray command{"/bin/sh", "-ec", script};
    return "RUN " + mounts
           + QString::fromUtf8(QJsonDocument(command).toJson(QJsonDocument::Compact));
}

QString runCommand(const QStringList &command, const BuildSecrets &secrets = {})
{
    // Only a shell can read a secret into an argument.
    if (QString script = shellCommand(command); !secrets.mountFor(script).isEmpty())
        return runLine({shellCommand(command)}, secrets);
    return "RUN "
           + QString::fromUtf8(QJsonDocument(toJson(command)).toJson(QJsonDocument::Compact));
}

QString envLine(const QString &name, QString value, const QString &tail = {})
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

QStringList fetchScript(const Source &source, const QString &folder, const QString &copied)
{
    const QString quoted = shellQuoted(folder);
    if (!source.requirements.isEmpty()) {
        return {shellCommand({source.python, "-m", "venv", folder + ".tools"}),
                shellCommand(QStringList{folder + ".tools/bin/pip", "wheel", "--wheel-dir", folder}
                             + source.requirements)};
    }
    if (!source.git.isEmpty()) {
        const QString revision =
            source.commit.isEmpty() ? "refs/tags/" + source.tag : source.commit;
        const auto git = [&](const QStringList &arguments) {
            return shellCommand(QStringList{"git", "-C", folder} + arguments);
        };
        QStringList script{"git init --quiet " + quoted,
                           git({"remote", "add", "--", "origin", source.git}),
                           git({"fetch", "--depth=1", "origin", revision}),
                           git(QStringList{"checkout", "FETCH_HEAD", "--"}
                               + (source.paths.isEmpty() ? QStringList{"."} : source.paths))};
        if (source.hasSubmodules)
            script.append(git({"submodule", "update", "--init", "--recursive", "--depth=1"}));
        return script;
    }
    const QString archive = copied.isEmpty() ? folder + ".archive" : copied;
    QStringList script{"mkdir -p " + quoted + ".tree"};
    if (copied.isEmpty()) {
        script.append(mapped(source.urls, [&](const QString &url) {
                          return shellCommand(
                              {"curl", "--fail", "--location", "--output", archive, url});
                      }).join(" || "));
    }
    return script
           + QStringList{"echo " + shellQuoted(source.sha256 + "  " + archive)
                             + " | sha256sum --check",
                         shellCommand({"tar", "-xf", archive, "-C", folder + ".tree"}),
                         QString(R"(set -- %1.tree/*; [ $# = 1 ] && [ -d "$1" ] || set -- %1.tree)")
                             .arg(quoted),
                         R"(mv "$1" )" + quoted};
}

void addPackage(const Plan &plan, PlannedPackage package, ContainerExport &container,
                QStringList &lines)
{
    // There is no worker in an image build to hand out job slots.
    package.environment.removeIf(
        [](const StringMap::iterator &it) { return it.key().endsWith("_LAUNCHER"); });
    if (package.files.contains("slots.cmake"))
        package.files["slots.cmake"].clear();
    StringMap variables = plan.variablesOf(package, plan.jobs);
    variables.insert("queued_jobs", variables["jobs"]);

    lines += {QString(), "# " + package.name};
    QStringList script{shellCommand({"mkdir", "-p", variables["build"], variables["files"],
                                     variables["destdir"] + Prefix, QString(Prefix)})};
    for (const Source &source : std::as_const(package.sources)) {
        for (const QString &address : source.urls + source.requirements + QStringList{source.git})
            container.secrets.add(address);
        QString copied;
        if (!source.localFile.isEmpty()) {
            const QString name = source.sha256.left(16) + ".source";
            container.contextFiles.insert(name, source.localFile);
            copied = "/var/tmp/" + name;
            lines.append("COPY " + name + u' ' + copied);
        }
        script += fetchScript(source, variables[source.variable()], copied);
    }
    for (const auto &[name, contents] : std::as_const(package.files).asKeyValueRange()) {
        script.append("echo " + shellQuoted(QString::fromLatin1(contents.toBase64()))
                      + " | base64 -d > " + shellQuoted(variables["files"] + u'/' + name));
    }
    for (const auto &[name, value] : std::as_const(package.environment).asKeyValueRange())
        script.append("export " + name + u'=' + shellQuoted(expand(value, variables)));
    script.append("cd " + shellQuoted(variables["build"]));
    for (const Command &command : std::as_const(package.commands))
        script.append(shellCommand(expand(command.arguments, variables)));
    script += {shellCommand({"cp", "-a", variables["destdir"] + Prefix + "/.", QString(Prefix)}),
               shellCommand({"rm", "-rf", plan.folderOf(package)})};
    lines.append(runLine(script, container.secrets));
    const StringMap exports = expand(package.exports, variables);
    for (const auto &[name, value] : exports.asKeyValueRange())
        lines.append(envLine(name, value));
}

Result<QStringList> sourceLines(Choice choice, const InstallOptions &options,
                                ContainerExport &container)
{
    if (!options.base.isEmpty() || !choice.base.isEmpty())
        return badInput(Text::tr("An image cannot build on a ROCm of this machine."));
    choice.python = {"/usr/bin/python3.11", "3.11", true}; // the image's
    const Result<Selection> recipes = resolveRecipes(choice, options);
    RETURN_ON_ERROR(recipes);
    Plan plan;
    plan.setup.prefix = QString(Prefix);
    plan.setup.targets = choice.targets;
    plan.workFolder = "/var/tmp/build";
    plan.jobs = options.jobs.value_or(2);
    RETURN_ON_ERROR(addSourcePackages(plan, *recipes));

    QStringList packages{"ca-certificates", "curl", "xz-utils"};
    for (const HostRequirement &requirement : hostRequirements()) {
        if (plan.hostRequirements().contains(requirement.id))
            packages += requirement.packagesFor(PackageManager::Apt, choice.python);
    }
    QStringList lines{"FROM docker.io/library/debian:12", aptLine(packages),
                      envLine("PATH", Prefix + QString("/bin"), ":$PATH")};
    for (const PlannedPackage &package : std::as_const(plan.packages))
        addPackage(plan, package, container, lines);
    return lines << envLine("LD_LIBRARY_PATH", Prefix + QString("/lib"));
}

QStringList wheelLines(const Catalogue &catalogue, const Choice &choice,
                       const InstallOptions &options, BuildSecrets &secrets)
{
    secrets.add(options.index.isEmpty() ? choice.stack.index : options.index);
    QStringList lines{"FROM docker.io/library/python:" + choice.python.version};
    for (const QStringList &command : plainPipCommands(catalogue, choice, options))
        lines.append(runCommand(command, secrets));
    const QStringList folders = componentLibraryFolders(catalogue, choice, "/usr/local");
    if (!folders.isEmpty())
        lines.append(envLine("LD_LIBRARY_PATH", folders.join(u':')));
    return lines;
}

// The driver is the host's, so a container never gets DKMS.
Result<QStringList> systemLines(const Catalogue &catalogue, const Choice &choice,
                                InstallOptions options)
{
    options.usesDkms = false;
    const Result<SystemChanges> changes = changesForStack(catalogue, choice, options);
    RETURN_ON_ERROR(changes);
    for (const SystemChange &change : *changes)
        RETURN_ON_ERROR(validate(change));
    const auto *family =
        findBy(catalogue.distributions, &DistributionFamily::id, choice.stack.distribution);
    if (family->image.isEmpty())
        return badInput(Text::tr("No base image is known for %1.").arg(family->id));
    const QString version = choice.stack.distributionVersion;
    QStringList lines{"FROM " + family->image + u':'
                      + (version.isEmpty() ? QString("latest") : version)};
    if (family->packageManager == PackageManager::Apt)
        lines += {"ARG DEBIAN_FRONTEND=noninteractive", aptLine({"ca-certificates"})};
    if (family->packageManager == PackageManager::Pacman)
        lines.append(runCommand({"pacman", "--sync", "--refresh", "--sysupgrade", "--noconfirm"}));
    const QStringList commands =
        filtered(commandsToCopy(*changes, "root", {}), [](const QString &line) {
            return !line.contains("--assumeno"); // dnf's simulation always ends as a failure
        });
    lines.append(runLine(commands));
    if (!choice.stack.root.isEmpty())
        lines.append(envLine("PATH", choice.stack.root + "/bin", ":$PATH"));
    return lines;
}

} // namespace

Result<ContainerExport> exportContainer(const Catalogue &catalogue, const Choice &choice,
                                        const InstallOptions &options)
{
    ContainerExport container;
    container.image =
        "localhost/rocm-" + (QStringList{choice.stack.id} + choice.targets).join(u'-').toLower();
    Result<QStringList> lines = QStringList{"FROM " + choice.stack.image};
    if (choice.stack.route == Route::Source)
        lines = sourceLines(choice, options, container);
    else if (choice.stack.route == Route::Wheels)
        lines = wheelLines(catalogue, choice, options, container.secrets);
    else if (choice.stack.route == Route::System)
        lines = systemLines(catalogue, choice, options);
    RETURN_ON_ERROR(lines);

    container.summary =
        options.packages.isEmpty() ? choice.summary() : Text(options.packages.join(", "));
    lines->prepend("# " + container.summary.english() + ", for " + choice.targets.join(", "));
    // Which GPU to hide depends on the machine, so that is left to the command that starts it.
    for (const auto &[name, value] : choice.environment.asKeyValueRange()) {
        if (name != "ROCR_VISIBLE_DEVICES")
            lines->append(envLine(name, value));
    }
    lines->append(R"(LABEL com.github.containers.toolbox="true")");
    lines->append(R"(CMD ["bash"])");
    container.containerfile = lines->join(u'\n') + u'\n';
    return container;
}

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
