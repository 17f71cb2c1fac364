#pragma once

#include "core/base/enumids.h"

// What a client sends to a worker, as one line of JSON.
struct RunCommand
{
    enum class Kind { Watch, Echo, Attention, Cancel, Pause, Resume, Jobs, Retry, Reset, Skip };

    // Echo is sent back, behind every event that came before it.
    Kind kind = Kind::Watch;
    QString package = {};
    int number = 0; // of jobs; for Attention, 1 while the user is looking at the client

    QByteArray toLine() const;
    static std::optional<RunCommand> fromLine(const QByteArray &line);
};

constexpr auto idsOf(RunCommand::Kind)
{
    return std::array{"watch",  "echo", "attention", "cancel", "pause",
                      "resume", "jobs", "retry",     "reset",  "skip"};
}
