#pragma once

#include "logcontext.h"
#include "logscan.h"

struct LogFact
{
    QString value;
    QList<Text> evidence = {};
};

// What a rule's readings can ask for by name: each clue, each value that a clue captured, and
// what follows from those, the catalogue and the machine.
struct LogFacts
{
    QMap<QString, LogFact> named;
    std::optional<Machine> machine; // unless the log is evidently from another
    std::optional<PackageManager> packageManager;
};

LogFacts gatherFacts(const LogScan &scan, const Catalogue &catalogue, const LogContext &context);
