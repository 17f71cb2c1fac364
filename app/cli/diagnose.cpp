#include "core/diagnose/diagnose.h"
#include "command.h"
#include "console.h"
#include "core/catalogue/cataloguestore.h"
#include "core/machine/detect.h"

namespace {

Result<ExitStatus> runDiagnose(const QCommandLineParser &parser)
{
    if (parser.positionalArguments().size() != 1)
        return badInput(Text::tr("Name one log file, or “-” for standard input."));
    const QString origin = parser.isSet("machine") ? parser.value("machine") : QString("guess");
    if (origin != "this" && origin != "other" && origin != "guess")
        return badInput(Text::tr("--machine needs this, other or guess, not “%1”.").arg(origin));
    const Result<Sysroot> root = readSysroot(parser);
    RETURN_ON_ERROR(root);

    const Catalogue catalogue = activeCatalogue().catalogue;
    LogContext context{.machineIsAssumed = origin == "guess" && !root->isRecording()};
    if (origin != "other")
        context.machine = detectMachine(*root, catalogue);
    const Result<Findings> findings =
        diagnoseFile(parser.positionalArguments().first(), catalogue, context);
    RETURN_ON_ERROR(findings);

    if (parser.isSet("json"))
        Console::json({{"findings", toJsonArray(*findings)}});
    else if (findings->isEmpty())
        Console::line(tr("This log shows no error."), Console::Style::Good);
    else
        Console::diagnosis(*findings);
    return Success;
}

} // namespace

CliCommand diagnoseCommand()
{
    const Options own{{"machine",
                       tr("Whose log it is: “this” machine's or an “other” one's. By default this "
                          "one's, unless the log shows otherwise."),
                       "WHICH"}};
    return {"diagnose", "FILE", tr("Explain the failure in a log; “-” is standard input."),
            own + sysrootOption(), runDiagnose};
}
