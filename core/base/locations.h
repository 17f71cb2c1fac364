#pragma once

#include <QString>

// Where the assistant keeps its files, following the XDG base directory variables.
namespace Locations {

QString config();
QString data();
QString state();
QString cache();

// One of the programs that ship beside this one, by the end of its name: "worker", "probe", ...
QString helper(const QString &name);

// For those programs: "rocm-assistant" itself.
QString commandLineProgram();

} // namespace Locations
