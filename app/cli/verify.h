#pragma once

#include "command.h"

#include "core/checks/verify.h"

Result<ExitStatus> verifyAndPrint(const QString &prefix, const VerifyOptions &options, bool asJson);
