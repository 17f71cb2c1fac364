#include "command.h"
#include "console.h"
#include "core/base/files.h"
#include "core/catalogue/cataloguestore.h"
#include "core/machine/detect.h"
#include "core/planner/imageplan.h"

namespace {

Result<ExitStatus> runContainer(const QCommandLineParser &parser)
{
    const Result<Sysroot> root = readSysroot(parser);
    RETURN_ON_ERROR(root);
    const Result<Request> request = readRequest(parser);
    RETURN_ON_ERROR(request);
    if (!parser.isSet("output"))
        return badInput(Text::tr("Name the folder for the Containerfile with --output."));
    const QString folder = absoluteUserPath(parser.value("output"));

    const Catalogue catalogue = activeCatalogue().catalogue;
    const Result<SavedImage> image =
        saveAsImage(*request, folder, catalogue, detectMachine(*root, catalogue));
    RETURN_ON_ERROR(image);
    const QList<ContainerCommands> &tools = image->commands;
    if (parser.isSet("json")) {
        QJsonObject commands;
        for (const ContainerCommands &tool : tools)
            commands.insert(tool.tool, toJson(tool.commands));
        Console::json({{"containerfile", folder + "/Containerfile"},
                       {"image", image->name},
                       {"commands", commands}});
        return Success;
    }
    Console::line(tr("Wrote %1/Containerfile for %2.").arg(folder, image->summary.translated()));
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
            Options{{"output", tr("The folder to write to."), "DIR"}} + choiceOptions()
                + installOptions() + sysrootOption(),
            runContainer};
}
