#include "command.h"
#include "core/setups/setuplist.h"
#include "core/store/activation.h"
#include "core/store/setuppython.h"
#include "replaceprocess.h"

namespace {

Result<ExitStatus> runExec(const QCommandLineParser &parser)
{
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty())
        return badInput(Text::tr("Name a command, as in: rocm-assistant exec -- python train.py"));
    const Result<Setup> setup = resolveSetup(parser.value("prefix")).and_then(loadSetup);
    RETURN_ON_ERROR(setup);
    if (!setup->isFinished)
        return badInput(
            Text::tr("The setup in %1 is unfinished or gone. Repair it first.").arg(setup->prefix));
    if (!hasItsPython(*setup))
        return failure(pythonIsGone(*setup));

    return failure(
        replaceProcess(words, activated(*setup, QProcessEnvironment::systemEnvironment())));
}

} // namespace

CliCommand execCommand()
{
    return {"exec",
            "-- COMMAND...",
            tr("Run a command with a setup active."),
            {{"prefix", tr("Use the setup in DIR, not the current one."), "DIR"}},
            runExec};
}
