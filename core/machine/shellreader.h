#pragma once

#include "shelltokens.h"
#include "shellvariables.h"
#include "sysroot.h"

// Follows a script as a shell would, into the files that it sources and the functions that it
// calls, but runs nothing: only assignments have an effect. Tests of files and of known text are
// decided. Any other command may or may not succeed, and so may what depends on it.
void followShellScript(const Sysroot &root, const QString &script, ShellSyntax syntax,
                       ShellVariables &variables);
