#include "command.h"
#include "console.h"
#include "core/advice/advise.h"
#include "core/base/files.h"
#include "core/catalogue/cataloguestore.h"
#include "core/machine/detect.h"
#include "core/planner/containerfile.h"
#include "core/planner/planner.h"
#include "core/routes/container/containercommands.h"

namespace {

Result<ExitStatus> run(const QCommandLineParser &parser)
{
    const Result<Sysroot> root = readSysroot(parser);
    RETURN_ON_ERROR(root);
    Result<Wishes> wishes = readWishes(parser);
    RETURN_ON_ERROR(wishes);
    const Result<InstallOptions> options = readInstallOptions(parser);
    RETURN_ON_ERROR(options);
    if (!parser.isSet("output"))
        return badInput(Text::tr("Name the folder for the Containerfile with --output."));
    const QString folder = absoluteUserPath(parser.value("output"));

    const Catalogue catalogue = activeCatalogue().catalogue;
    const Machine machine = detectMachine(*root, catalogue);
    if (options->concernRecipes() && wishes->stack.isEmpty() && sourceStack(catalogue))
        wishes->stack = sourceStack(catalogue)->id;
    const Result<Advice> advice = advise(catalogue, machine, *wishes).and_then(withRecommendation);
    RETURN_ON_ERROR(advice);
    const Choice &choice = *advice->recommended;
    const Result<ContainerExport> container = exportContainer(catalogue, choice, *options);
    RETURN_ON_ERROR(container);
    const Result<ImageBuild> build = saveContainerExport(*container, folder);
    RETURN_ON_ERROR(build);

    const QList<ContainerCommands> tools =
        containerCommands(machine, choice.environment, container->image, *build);
    if (parser.isSet("json")) {
        QJsonObject commands;
        for (const ContainerCommands &tool : tools)
            commands.insert(tool.tool, toJson(tool.commands));
        Console::json({{"containerfile", folder + "/Containerfile"},
                       {"image", container->image},
                       {"commands", commands}});
        return Success;
    }
    Console::line(
        tr("Wrote %1/Containerfile for %2.").arg(folder, container->summary.translated()));
    for (const ContainerCommands &tool : tools) {
        Console::line(u'\n' + tool.tool, Console::Style::Bold);
        for (const QString &command : tool.commands)
            Console::line("  " + command);
    }
    return Success;
}

} // namespace

CliCommand containerCommand()
{
    return {"container", "[PACKAGE...]",
            tr("Write an install as a Containerfile, and show how to run it."),
            Options{{"output", tr("The folder to write to."), "DIR"}} + wishOptions()
                + installOptions() + sysrootOption(),
            run};
}
