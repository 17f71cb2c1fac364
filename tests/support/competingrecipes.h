#pragma once

#include "sandbox.h"

// On two jobs, "minor" begins and then yields to "major", which creates the file "begun" and keeps
// both until there is a file "go".
inline void writeCompetingRecipes(const Sandbox &box)
{
    const auto job = [&](const QString &name, const QString &script) {
        const QString file = box.write(name, ("box=$(dirname \"$0\"); " + script).toUtf8());
        return QString("add_custom_target(%1 ALL sh \"%2\")\n").arg(name, file);
    };
    const QString busy = R"(touch "$box/begun"; while [ ! -e "$box/go" ]; do :; done)";
    box.writeCMakeRecipe("major", "project(p NONE)\n" + job("a", busy) + job("b", busy), {},
                         "cpu_minutes = 99");
    box.writeCMakeRecipe("minor", "project(p NONE)\n"
                                      + job("c", Sandbox::awaiting("begun") + "sleep 1")
                                      + job("d", "true") + "add_dependencies(d c)");
}
