#include "currentinstaller.h"

#include "core/base/lists.h"
#include "core/recipes/expand.h"
#include "core/store/secretaddress.h"
#include "pythonenvironment.h"
#include "wheelplan.h"

Plan withCurrentInstaller(Plan plan)
{
    if (plan.setup.route != Route::Wheels)
        return plan;
    for (PlannedPackage &package : plan.packages) {
        if (!package.installsInPlace || package.name == PythonPackage)
            continue;
        package.files.insert(installerFiles());
        QStringList &arguments = package.commands.first().arguments;
        if (arguments.contains("--backups"))
            continue;
        // The plan is from release 0.1.0, and has its addresses in full.
        for (QString &argument : arguments) {
            if (argument.startsWith("http"))
                argument = literal(hideSecrets(expand(argument, {}), plan.secretAddresses));
        }
        arguments = installerCommand(plan.setup) + arguments.mid(arguments.indexOf("${build}") + 1);
    }
    const PlannedPackage *environment = findBy(plan.packages, &PlannedPackage::name, PythonPackage);
    if (environment)
        replaceEnvironmentPackage(plan, creationCommandOf(*environment));
    return plan;
}
