#pragma once

#include "command.h"

#include "core/checks/check.h"
#include "core/checks/checkhistory.h"

// What verify, speed and workaround have in common.

// --prefix and --timeout.
Options checkedInstallOptions();
QCommandLineOption anyDeviceOption();
Result<std::optional<std::chrono::seconds>> readTimeout(const QCommandLineParser &parser);
void printResult(const CheckResult &result);
// What changed since the run that it is compared with.
void printChanges(const RunRecord &record, RunKind kind);

// From the first call on, Ctrl+C only makes this true, so that the work can end in good order.
bool isInterrupted();
tl::unexpected<Error> interruption();
