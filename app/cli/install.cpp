#include "command.h"
#include "core/catalogue/cataloguestore.h"
#include "core/machine/detect.h"
#include "core/planner/planner.h"
#include "review.h"
#include "run.h"

namespace {

Result<AdvisedPlan> makePlan(const QCommandLineParser &parser, const Catalogue &catalogue,
                             const Machine &machine)
{
    const Result<Wishes> wishes = readWishes(parser);
    RETURN_ON_ERROR(wishes);
    const Result<InstallOptions> options = readInstallOptions(parser);
    RETURN_ON_ERROR(options);
    return adviseAndPlan(catalogue, machine, *wishes, *options);
}

Result<ExitStatus> run(const QCommandLineParser &parser)
{
    const Result<Sysroot> root = readSysroot(parser);
    RETURN_ON_ERROR(root);
    if (root->isRecording() && !parser.isSet("dry-run"))
        return badInput(Text::tr("Nothing can be installed on a recording. Add --dry-run."));
    const Catalogue catalogue = activeCatalogue().catalogue;
    const Machine machine = detectMachine(*root, catalogue);
    const Result<AdvisedPlan> advised = makePlan(parser, catalogue, machine);
    RETURN_ON_ERROR(advised);
    return reviewAndRun(parser, catalogue, machine, advised->plan, advised->findings);
}

CliCommand installCommand()
{
    return {"install", "[PACKAGE...]",
            tr("Install or build ROCm and PyTorch. Run it again to resume or repair."),
            wishOptions() + installOptions() + reviewOptions() + sysrootOption(), run};
}

} // namespace

QList<CliCommand> installCommands()
{
    return {installCommand(), runCommand()};
}
