#include "childcheck.h"

#include "core/base/lists.h"
#include "core/base/words.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QMutex>
#include <QProcess>

#include <csignal>
#include <cstring>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace {

constexpr int PollMs = 50;
constexpr int TimeToDieMs = 2000;
constexpr qsizetype KeptOutputBytes = 1 << 20;
constexpr qsizetype KeptLines = 150;

void prepareChild()
{
    const rlimit noCoreDump{0, 0};
    ::setrlimit(RLIMIT_CORE, &noCoreDump);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::setsid(); // so that a compiler which it starts can be ended with it
}

void appendBounded(QByteArray &kept, const QByteArray &more)
{
    kept += more;
    if (const qsizetype excess = kept.size() - KeptOutputBytes; excess > 0)
        kept.remove(KeptOutputBytes / 2, excess);
}

void sortLines(const QByteArray &output, const QByteArray &errors, ChildOutcome &outcome)
{
    QByteArray text;
    for (const QByteArray &line : output.split('\n')) {
        const QJsonObject json = QJsonDocument::fromJson(line).object();
        if (json.contains("event"))
            outcome.messages.append(json);
        else
            text += line + '\n';
    }
    outcome.output = withoutMiddle(
        printable(QString::fromUtf8(text + errors)).split(u'\n', Qt::SkipEmptyParts), KeptLines);
}

// A process stuck in the driver cannot be killed, and its destructor would wait for it. The list
// outlives the program, so that a leak checker knows this is meant.
void leaveBehind(std::unique_ptr<QProcess> process)
{
    static QMutex mutex;
    static auto *const stuck = new std::vector<std::unique_ptr<QProcess>>;
    const QMutexLocker lock(&mutex);
    stuck->push_back(std::move(process));
}

} // namespace

QList<QJsonObject> ChildOutcome::messagesOf(const QString &event) const
{
    return filtered(messages, [&](const QJsonObject &json) { return json["event"] == event; });
}

QString ChildOutcome::text(const QString &event, const QString &member) const
{
    return messagesOf(event).value(0).value(member).toString();
}

Text ChildOutcome::trouble() const
{
    switch (end) {
    case End::NotStarted:
        return Text::tr("The checking program could not be started.");
    case End::TimedOut:
        return Text::tr("There was no answer in time.");
    case End::Cancelled:
        return Text::tr("It was stopped.");
    case End::Crashed:
        return Text::tr("The program crashed: %1.").arg(QString::fromLocal8Bit(::strsignal(code)));
    case End::Exited:
        break;
    }
    return code == 0 ? Text() : Text::tr("The program failed with exit status %1.").arg(code);
}

ChildOutcome runChild(const ChildCommand &command, const ChildLimits &limits)
{
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(command.environment);
    process->setWorkingDirectory(command.folder);
    process->setChildProcessModifier(prepareChild);
    process->start(command.words.first(), command.words.mid(1));
    ChildOutcome outcome;
    if (!process->waitForStarted()) {
        outcome.end = ChildOutcome::End::NotStarted;
        outcome.output = QStringList{command.words.first() + ": " + process->errorString()};
        return outcome;
    }
    process->write(command.input);
    process->closeWriteChannel();

    QByteArray output;
    QByteArray errors;
    const QDeadlineTimer deadline(limits.timeout);
    do {
        process->waitForFinished(PollMs);
        appendBounded(output, process->readAllStandardOutput());
        appendBounded(errors, process->readAllStandardError());
    } while (process->state() != QProcess::NotRunning && !deadline.hasExpired()
             && !limits.isCancelled());

    if (process->state() == QProcess::NotRunning) {
        const bool crashed = process->exitStatus() == QProcess::CrashExit;
        outcome.end = crashed ? ChildOutcome::End::Crashed : ChildOutcome::End::Exited;
        outcome.code = process->exitCode();
    } else {
        outcome.end =
            limits.isCancelled() ? ChildOutcome::End::Cancelled : ChildOutcome::End::TimedOut;
        ::kill(-pid_t(process->processId()), SIGKILL);
        outcome.isStuck = !process->waitForFinished(TimeToDieMs);
        if (outcome.isStuck)
            leaveBehind(std::move(process));
    }
    sortLines(output, errors, outcome);
    return outcome;
}

// The runtime names a fault first and then dumps its tables; Python names it last.
QStringList withoutMiddle(QStringList lines, qsizetype most)
{
    if (lines.size() > most)
        lines.remove(most / 3, lines.size() - most);
    return lines;
}
