#pragma once

#include "core/base/text.h"
#include "core/process/runprogram.h"

#include <QJsonObject>

#include <chrono>
#include <functional>

struct ChildCommand
{
    QStringList words;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QByteArray input = {};
    QString folder = "/";
};

struct ChildLimits
{
    std::chrono::seconds timeout;
    std::function<bool()> isCancelled = [] { return false; };
};

// How a checking program ended. A crash or a hang is a result like any other.
struct ChildOutcome
{
    using End = ProgramResult::End;

    End end = End::Exited;
    int code = 0;                // the exit status, or the signal
    bool isStuck = false;        // it outlived SIGKILL, and was left behind
    QList<QJsonObject> messages; // the JSON lines of its standard output
    QStringList output;          // whatever else it printed, without the middle if that is long

    bool hasSucceeded() const { return end == End::Exited && code == 0; }
    QList<QJsonObject> messagesOf(const QString &event) const;
    // A member of the first message of that kind.
    QString text(const QString &event, const QString &member) const;
    // Empty if it succeeded.
    Text trouble() const;
};

// Blocks, so it belongs on a pool thread.
ChildOutcome runChild(const ChildCommand &command, const ChildLimits &limits);

QStringList withoutMiddle(QStringList lines, qsizetype most);
