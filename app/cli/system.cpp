#include "command.h"
#include "console.h"
#include "core/catalogue/cataloguestore.h"
#include "core/machine/detect.h"
#include "core/setups/machinefixes.h"
#include "core/system/changelog.h"
#include "core/system/validation.h"
#include "review.h"

namespace {

ExitStatus listChanges(bool asJson)
{
    const QList<ChangeRecord> records = ChangeLog().records();
    if (asJson) {
        Console::json({{"changes", toJsonArray(records)}});
        return Success;
    }
    for (const ChangeRecord &record : records) {
        const QString text = describe(record.change).translated();
        Console::field(
            QString("%1  %2").arg(record.number).arg(record.time.date().toString(Qt::ISODate)),
            record.isUndone ? tr("%1 (undone)").arg(text) : text);
    }
    if (records.isEmpty())
        Console::line(tr("The assistant has made no change to this system."));
    return Success;
}

Result<ExitStatus> runSystem(const QCommandLineParser &parser)
{
    const Result<QString> verb = readVerb(parser, {"list", "fix", "undo"});
    RETURN_ON_ERROR(verb);
    const QStringList words = parser.positionalArguments().mid(1);
    if (words.size() != (*verb == "undo" ? 1 : 0))
        return badInput(Text::tr("Use: system [list | fix | undo NUMBER]"));
    if (*verb == "list")
        return listChanges(parser.isSet("json"));

    const SystemChanges changes = *verb == "undo"
                                      ? SystemChanges{{Operation::Undo, words}}
                                      : allFixesFor(detectMachine({}, activeCatalogue().catalogue));
    if (changes.isEmpty()) {
        if (parser.isSet("json"))
            Console::json({{"event", "nothing-to-fix"}});
        else
            Console::line(tr("There is nothing that a system change could fix."));
        return Success;
    }
    RETURN_ON_ERROR(validate(changes.first()));
    if (*verb == "undo")
        RETURN_ON_ERROR(ChangeLog().findUndoable(words.first().toInt()));
    return reviewAndRun(parser, Goal::ChangeSystem{changes});
}

} // namespace

CliCommand systemCommand()
{
    return {"system", "[list | fix | undo NUMBER]",
            tr("List or undo system changes, or fix GPU access, an APU's memory limit and forced "
               "clocks."),
            reviewOptions(), runSystem};
}
