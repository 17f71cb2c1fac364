#pragma once

#include "logcontext.h"
#include "logreader.h"

// Each of these gives the root cause first. None needs the window's thread, and a large log takes
// seconds, so call them in the background.

Findings diagnoseText(const QString &log, const Catalogue &catalogue,
                      const LogContext &context = {});
// "-" is standard input. Fails only if the log cannot be read.
Result<Findings> diagnoseFile(const QString &path, const Catalogue &catalogue,
                              const LogContext &context = {});
// For a log that `read` passes to its argument, piece by piece.
Result<Findings> diagnoseStream(const std::function<Result<>(const LogSink &)> &read,
                                const Catalogue &catalogue, const LogContext &context);
// For a step that ended with this error. The log may be absent; the result is never empty.
Findings diagnoseFailure(const Error &error, const QString &logFile, const Catalogue &catalogue,
                         LogContext context = {});

// What a log's findings come to, in a few words.
Text headlineOf(const Findings &findings);
// For a log without findings, whose reader still had a reason to ask.
Text adviceWithoutFindings();
