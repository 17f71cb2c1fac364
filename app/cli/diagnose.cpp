#include "core/diagnose/diagnose.h"
#include "checkoptions.h"
#include "command.h"
#include "console.h"
#include "core/base/files.h"
#include "core/bundle/story.h"
#include "core/catalogue/cataloguestore.h"
#include "core/machine/detect.h"

namespace {

void printStory(const BundleStory &story)
{
    const auto heading = [](const QString &text) {
        Console::line(u'\n' + text, Console::Style::Bold);
    };
    Console::line(tr("In the user's words"), Console::Style::Bold);
    Console::line(story.description.isEmpty() ? tr("The bundle has no description.")
                                              : story.description);
    heading(tr("The machine"));
    Console::facts(story.facts);
    heading(tr("Checks, the newest first"));
    if (story.runs.isEmpty())
        Console::line(tr("The bundle holds no results of checks."));
    for (const ToldRun &run : story.runs)
        Console::paragraph(toId(verdictOf(run.results)) + "  ", Console::Style::Plain,
                           run.summary().translated());
    printChanges(leadingRun(story.runs).record, RunKind::Verify);
    heading(tr("Findings"));
    if (story.findings.isEmpty())
        Console::line(tr("The bundle shows no fault."));
    Console::findings(story.findings);
}

Result<ExitStatus> runDiagnose(const QCommandLineParser &parser)
{
    if (parser.positionalArguments().size() != 1)
        return badInput(Text::tr("Name one log file, or “-” for standard input."));
    const QString origin = parser.isSet("machine") ? parser.value("machine") : QString("guess");
    if (origin != "this" && origin != "other" && origin != "guess")
        return badInput(Text::tr("--machine needs this, other or guess, not “%1”.").arg(origin));
    const Result<Sysroot> root = readSysroot(parser);
    RETURN_ON_ERROR(root);

    const auto story = readStory(absoluteUserPath(parser.positionalArguments().first()));
    RETURN_ON_ERROR(story);
    if (*story) {
        if (parser.isSet("json"))
            Console::json(toJson(**story));
        else
            printStory(**story);
        return Success;
    }
    const Catalogue catalogue = activeCatalogue().catalogue;
    LogContext context{.machineIsAssumed = origin == "guess" && !root->isRecording()};
    if (origin != "other")
        context.machine = detectMachine(*root, catalogue);
    const Result<Findings> findings =
        diagnoseFile(parser.positionalArguments().first(), catalogue, context);
    RETURN_ON_ERROR(findings);

    if (parser.isSet("json")) {
        Console::json({{"findings", toJsonArray(*findings)}});
    } else if (findings->isEmpty()) {
        Console::line(tr("This log shows no error."));
        Console::line(adviceWithoutFindings().translated());
    } else {
        Console::diagnosis(*findings);
    }
    return Success;
}

} // namespace

CliCommand diagnoseCommand()
{
    const Options own{{"machine",
                       tr("Which machine the log is from: “this” or “other”. The default is this "
                          "one, unless the log shows otherwise."),
                       "WHICH"}};
    return {"diagnose", "FILE", tr("Explain a log, or a support bundle; “-” is standard input."),
            own + sysrootOption(), runDiagnose};
}
