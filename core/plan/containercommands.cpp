#include "containercommands.h"

#include "core/base/files.h"
#include "core/base/words.h"

#include <QRegularExpression>

namespace {

QStringList buildCommands(const QString &tool, const QString &image,
                          const std::optional<ImageBuild> &build)
{
    if (!build)
        return {};
    QStringList command{tool, "build", "--tag", image, "--file", build->folder + "/Containerfile"};
    for (const auto &[id, file] : build->secretFiles.asKeyValueRange())
        command += {"--secret", "id=" + id + ",src=" + file};
    return {shellCommand(command << build->folder)};
}

// The container is kept, with whatever was installed in it. The work folder outlives even that, and
// its "z" lets a container use it under SELinux.
QStringList runCommands(const QString &tool, const QString &image, const QStringList &options)
{
    static const QRegularExpression notInNames("[^A-Za-z0-9_.-]+");
    const QString name = lastPart(image).replace(notInNames, "-");
    const QStringList start{tool,         "run",      "--name",   name,       "--interactive",
                            "--tty",      "--device", "/dev/kfd", "--device", "/dev/dri",
                            "--shm-size", "8g"};
    const QString resume = shellCommand({tool, "start", "--attach", "--interactive", name});
    return {R"(mkdir -p "$HOME/rocm-work")",
            "# " + Text::tr("To come back to it later: %1").arg(resume).translated(),
            shellCommand(start) + R"( --volume "$HOME/rocm-work:/work:z" --workdir /work )"
                + shellCommand(options + QStringList{image})};
}

} // namespace

QList<ContainerCommands> containerCommands(const Machine &machine, const StringMap &environment,
                                           const QString &image,
                                           const std::optional<ImageBuild> &build)
{
    const QStringList assignments = assignmentsOf(environment);
    QStringList variables;
    for (const QString &assignment : assignments)
        variables += {"--env", assignment};
    // By number: the image's own groups of the same name have other numbers than the host's.
    QStringList groups;
    for (const DeviceAccess &device : machine.devices) {
        if (const QString id = QString::number(device.groupId);
            device.groupId != 0 && !groups.contains(id))
            groups += {"--group-add", id};
    }
    const QStringList keepGroups{"--group-add", "keep-groups"};
    // A toolbox shares the host's devices and groups by itself.
    const QStringList enter =
        QStringList{"toolbox", "run", "--container", "rocm", "env"} + assignments;
    return {{"docker", buildCommands("docker", image, build)
                           + runCommands("docker", image, groups + variables)},
            {"podman", buildCommands("podman", image, build)
                           + runCommands("podman", image, keepGroups + variables)},
            {"toolbox", buildCommands("podman", image, build)
                            << shellCommand({"toolbox", "create", "--image", image, "rocm"})
                            << shellCommand(enter + QStringList{"bash"})}};
}
