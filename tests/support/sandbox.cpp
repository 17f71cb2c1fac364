#include "sandbox.h"

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/client/runclient.h"
#include "core/machine/sessionscan.h"
#include "core/recipes/expand.h"
#include "core/store/runningapplication.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QTimer>

using namespace std::chrono_literals;

QList<QJsonObject> Outcome::documents() const
{
    return mapped(output.split(u'\n', Qt::SkipEmptyParts), [](const QString &line) {
        return QJsonDocument::fromJson(line.toUtf8()).object();
    });
}

StringMap Outcome::packageStates() const
{
    StringMap states;
    for (const QJsonObject &event : documents()) {
        if (event["event"].toString() == "package")
            states.insert(event["package"].toString(),
                          event["origin"].toString(event["state"].toString()));
    }
    return states;
}

Sandbox::Sandbox()
{
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if (affectsRocm(name) || name.startsWith("XDG_") || name.startsWith("PIP_")
            || name.startsWith("UV_") || name.endsWith("_proxy", Qt::CaseInsensitive)
            || name.startsWith("CCACHE_") || name.startsWith("DISTCC_")
            || name == "JUPYTER_DATA_DIR" || name == "ZDOTDIR") {
            qunsetenv(qPrintable(name));
        }
    }
    QDir().mkpath(path("home"));
    qputenv("HOME", path("home").toUtf8());
    qputenv("XDG_RUNTIME_DIR", path().toUtf8());
    qputenv("PATH", "/usr/bin:/bin");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // No test may notify the desktop, or keep the machine awake.
    for (const char *name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
        qputenv(name, "unix:path=" + path("bus").toUtf8());
    // Nothing listens on this port.
    for (const char *name : {"PIP_INDEX_URL", "UV_DEFAULT_INDEX", "ROCM_ASSISTANT_RELEASES_INDEX"})
        qputenv(name, "http://127.0.0.1:1/");
    qputenv("OLLAMA_HOST", "127.0.0.1:1");
}

// No worker or application may outlive its test.
Sandbox::~Sandbox()
{
    for (const QFileInfo &record : QDir(applicationStateFolder()).entryInfoList({"*.json"}))
        std::ignore = stopApplication(record.completeBaseName());
    for (const RunFolder &folder : filtered(RunFolder::all(), std::mem_fn(&RunFolder::hasWorker))) {
        RunClient client;
        client.attach(folder);
        client.cancel();
        std::ignore = QTest::qWaitFor([&] { return client.state().isOver(); }, 20'000);
    }
}

QString Sandbox::path(const QString &relative) const
{
    return QDir::cleanPath(QDir(m_folder.path()).canonicalPath() + u'/' + relative);
}

QString Sandbox::write(const QString &relative, const QByteArray &contents) const
{
    if (!writeFile(path(relative), contents))
        qFatal("Cannot write %s", qPrintable(relative));
    return path(relative);
}

QString Sandbox::read(const QString &relative) const
{
    return readTextFile(path(relative), 64 << 20).value_or(QString());
}

bool Sandbox::exists(const QString &relative) const
{
    return QFileInfo::exists(path(relative));
}

void Sandbox::writeRecipe(const QString &name, const QString &install, const QString &topLines,
                          const QString &buildLines) const
{
    const QString text = QString(R"(schema = 1
name = "%1"
version = "1"
%3
[build]
system = "commands"
install = [["sh", "-ec", '''out=$1 prefix=$2 source=$3 box=$4; mkdir -p "$out"; %2''',
            "sh", "${destdir}${prefix}", "${prefix}", "${source}", "%5"]]
%4
)")
                             .arg(name, install, topLines, buildLines, path());
    write("recipes/" + name + ".toml", text.toUtf8());
}

void Sandbox::writeCMakeRecipe(const QString &name, const QString &project, const QString &topLines,
                               const QString &buildLines) const
{
    const QString text = QString(R"(schema = 1
name = "%1"
version = "1"
%3
[build]
system = "cmake"
prepare = [["sh", "-c", 'printf %s "$1" > "$0/CMakeLists.txt"', "${source}", '''
cmake_minimum_required(VERSION 3.20)
%2
''']]
%4
)")
                             .arg(name, literal(project), topLines, buildLines);
    write("recipes/" + name + ".toml", text.toUtf8());
}

QString Sandbox::awaiting(const QString &file)
{
    return "while [ ! -e \"$box/" + file + "\" ]; do sleep 0.02; done; ";
}

QStringList Sandbox::installArguments(const QStringList &more) const
{
    return QStringList{"install",       "--yes",    "--json",      "--recipes",
                       path("recipes"), "--prefix", path("prefix")}
           + more;
}

Outcome Sandbox::run(const QStringList &command, const StringMap &environment)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : environment.asKeyValueRange())
        variables.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setStandardInputFile(QProcess::nullDevice());
    QEventLoop loop;
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(280s, &process, &QProcess::kill);
    process.start(command.first(), command.mid(1));
    if (!process.waitForStarted())
        return {-1, {}, process.errorString()};
    loop.exec();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Outcome Sandbox::assistant(const QStringList &arguments, const StringMap &environment)
{
    return run(QStringList{program("rocm-assistant")} + arguments, environment);
}

QString Sandbox::program(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

QStringList idsOf(const Findings &findings)
{
    return mapped(findings, &Finding::id);
}

QStringList findingIdsIn(const QJsonObject &json)
{
    const auto idOf = [](const QJsonObject &finding) { return finding["id"].toString(); };
    // That one depends on the day on which the test runs.
    return without(fromJsonArray(json["findings"], idOf), {"catalogue-old"});
}
