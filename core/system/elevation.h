#pragma once

#include "core/model/systemchange.h"

// Who asks for the password. The worker can do it through polkit; sudo needs the client's terminal.
enum class Elevation { Polkit, Sudo };
constexpr auto idsOf(Elevation)
{
    return std::array{"polkit", "sudo"};
}

// The name of the socket that the worker awaits the helper on, beside its own.
constexpr char RootHelperSocket[] = "root-helper";
// The helper's last line when all went well.
constexpr char SystemChangesDone[] = "All system changes are made.";

// Starts the root helper with its input and output on a connection to the given socket, which
// closes when the helper ends or is refused. The process is left to finish whatever happens to us.
void launchRootHelper(Elevation elevation, const SystemChanges &changes, const QString &socketPath);
