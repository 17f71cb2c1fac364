// simgpu TARGET[,TARGET...] COMMAND...: runs a command with simulated GPUs, in a private mount
// namespace. With SIMGPU_ROOT=DIR the files of the machine are kept there, and can be edited.

#include "tests/support/fakemachine.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3) {
        qCritical("usage: simgpu gfx1035[,gfx1012...] COMMAND...");
        return 2;
    }
    const QTemporaryDir scratch;
    const QString root = qEnvironmentVariable("SIMGPU_ROOT", scratch.path());
    if (!QDir(root).exists("sys")) {
        FakeMachine machine(root);
        for (const QString &target : arguments[1].split(u','))
            machine.addGpu({.target = target});
    }
    if (QFile kernelLog(root + "/dev/kmsg"); !kernelLog.open(QIODevice::Append))
        return 2;
    // Without capabilities, file permissions count for root too.
    const QStringList sandbox{"--die-with-parent",
                              "--cap-drop",
                              "ALL",
                              "--bind",
                              "/",
                              "/",
                              "--dev",
                              "/dev",
                              "--bind-try",
                              root + "/dev/kfd",
                              "/dev/kfd",
                              "--bind",
                              root + "/dev/kmsg",
                              "/dev/kmsg",
                              "--bind",
                              root + "/dev/dri",
                              "/dev/dri",
                              "--bind",
                              root + "/sys",
                              "/sys",
                              "--ro-bind",
                              "/sys/devices/system",
                              "/sys/devices/system",
                              "--setenv",
                              "PATH",
                              root + "/bin:" + qEnvironmentVariable("PATH"),
                              "--setenv",
                              "LD_PRELOAD",
                              QCoreApplication::applicationDirPath() + "/libsimulated-driver.so"};
    return QProcess::execute("bwrap", sandbox + arguments.mid(2));
}
