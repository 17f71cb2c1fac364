#include "simulator.h"

#include "core/store/setuplifecycle.h"

namespace {

bool link(const Sandbox &box, const QString &target, const QString &name)
{
    if (QFile::exists(target) && QDir().mkpath(box.path("rocm/lib")))
        QFile::link(target, box.path("rocm/lib/" + name));
    return box.exists("rocm/lib/" + name);
}

} // namespace

Outcome simulated(const QString &targets, const QStringList &command, const StringMap &environment)
{
    return Sandbox::run(QStringList{Sandbox::program("simgpu"), targets} + command, environment);
}

Outcome simulatedAssistant(const QString &targets, const QStringList &arguments,
                           const StringMap &environment)
{
    return simulated(targets, QStringList{Sandbox::program("rocm-assistant")} + arguments,
                     environment);
}

QString statusesIn(const Outcome &outcome)
{
    const auto statusOf = [](const QJsonObject &check) { return check["status"].toString(); };
    return fromJsonArray(outcome.json()["checks"], statusOf).join(u' ');
}

bool linkSystemLibrary(const Sandbox &box, const QString &fileName)
{
    const QStringList folders{"/usr/lib/x86_64-linux-gnu/", "/usr/lib64/", "/opt/rocm/lib/"};
    return std::ranges::any_of(
        folders, [&](const QString &folder) { return link(box, folder + fileName, fileName); });
}

void linkStandIns(const Sandbox &box, const QStringList &names)
{
    for (const QString &name : names) {
        if (!link(box, Sandbox::program("libstand-in-libraries.so"), "lib" + name + ".so"))
            qFatal("The stand-in libraries are not built");
    }
}

void makeSetup(const Sandbox &box)
{
    Setup setup;
    setup.prefix = box.path("rocm");
    if (!finishSetup(setup) || !makeCurrent(setup.prefix))
        qFatal("Cannot make a setup");
}
