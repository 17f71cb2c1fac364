#include "planmigration.h"

#include "core/recipes/expand.h"
#include "core/secrets/secretaddress.h"
#include "core/store/migrations.h"
#include "pythoninstaller.h"

// Its in-place steps ran the venv module directly, and gave the installer addresses with their
// passwords, and a uv to unpack with. The installer's own arguments follow its work folder.
Plan migratedPlan(Plan plan)
{
    Request &request = plan.setup.request;
    for (PlannedPackage &package : plan.packages) {
        request.base = package.environment.value("READY_MADE_ROCM", request.base);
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
        // Finishing this plan saves its request, and an update goes by that.
        const qsizetype candidate = arguments.indexOf("--candidate");
        if (candidate >= 0 && isMirror(arguments.value(candidate + 3)))
            request.index = arguments[candidate + 3];
        command = installerCommand(plan.setup, arguments);
    }
    return withCurrentScripts(plan);
}
