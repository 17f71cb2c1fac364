#pragma once

#include "core/base/json.h"

// A server that we started, and that outlives whoever started it. There is at most one of each
// application, since all of its installs work on the same data. All of these block.

struct RunningApplication
{
    QString folder; // of its install
    qint64 pid = 0;
    int port = 0;
    QString readyPath = {};
    QString page = {}; // what a browser is to open
    QString backend = {};
};

// Private to the user.
QString applicationStateFolder();
QString applicationLogFile(const QString &id);
// A page that leads to a server and holds its token. It lies beside the installs, because a browser
// in a sandbox cannot read hidden folders.
QString redirectPageOf(const QString &folder);

std::optional<RunningApplication> runningApplication(const QString &id);
Result<> recordAsRunning(const QString &id, const RunningApplication &running);
// With all that it has started. It is no error if nothing runs.
Result<> stopApplication(const QString &id);
