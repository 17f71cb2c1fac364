#pragma once

#include "core/machine/machine.h"

// What is known about a log besides its text. Every member may be left out.
struct LogContext
{
    // Where the log was written. Its environment should be the one that the program had.
    std::optional<Machine> machine = {};
    // Then the machine is ignored if the log shows other GPUs or another package manager.
    bool machineIsAssumed = false;
    std::optional<int> jobs = {};
    // Known from an exit status, so a log without any error is no sign of success.
    bool hasFailed = false;
};
