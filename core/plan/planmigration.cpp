#include "planmigration.h"

#include "core/recipes/expand.h"
#include "core/secrets/secretaddress.h"
#include "pythoninstaller.h"

// Its in-place steps ran the venv module directly, and gave the installer addresses with their
// passwords, and a uv to unpack with. The installer's own arguments follow its work folder.
Plan migratedPlan(Plan plan)
{
    for (PlannedPackage &package : plan.packages) {
        if (package.kind != PlannedPackage::Kind::InPlace || package.commands.isEmpty())
            continue;
        QStringList &command = package.commands.first().arguments;
        if (package.name == PythonPackage) {
            command = environmentCommand(plan.setup, expand(command, {}));
            continue;
        }
        QStringList arguments = expand(command.mid(command.indexOf("${build}") + 1), {});
        if (arguments.value(0) == "--uv")
            arguments.remove(0, 2);
        for (QString &argument : arguments) {
            if (argument.startsWith("http"))
                argument = hideSecrets(argument, plan.secretAddresses);
        }
        command = installerCommand(plan.setup, arguments);
    }
    return withCurrentScripts(plan);
}
