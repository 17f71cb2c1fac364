#pragma once

#include "checkcontext.h"

struct CheckedRun
{
    ChildOutcome outcome;
    QStringList kernelLines; // read only after a hang or a GPU fault
};

CheckedRun runWatched(const CheckContext &context, const ChildCommand &command);

// Why a program failed, the cause first: from its own account, the way it ended, and its output.
CheckResult explainFailure(const CheckContext &context, const CheckedRun &run);
// A pass needs a program that compared something, said so, and ended well.
CheckResult programVerdict(const CheckContext &context, const CheckedRun &run);

inline CheckResult runForVerdict(const CheckContext &context, const ChildCommand &command)
{
    return programVerdict(context, runWatched(context, command));
}

// What the output of a program that succeeded deserves to have said about it.
Findings remarksOn(const CheckContext &context, const ChildOutcome &outcome);
