#pragma once

#include "core/diagnose/logreader.h"

class Masker;

// Passes on a whole log as plain, masked UTF-8 with line feeds, so that nothing can cut a secret
// from its label before it is masked. The log is never in memory as a whole.
Result<> readMaskedLog(const QString &path, const Masker &masker, const LogSink &sink);
