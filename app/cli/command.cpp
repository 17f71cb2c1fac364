#include "command.h"

#include "console.h"
#include "core/base/words.h"

#include <QFileInfo>

Result<bool> hasConsent(const QCommandLineParser &parser, const QString &question)
{
    return parser.isSet("yes") ? Result<bool>(true) : Console::confirm(question);
}

Result<bool> mayReplace(const QCommandLineParser &parser, const QString &path)
{
    return QFileInfo::exists(path) ? hasConsent(parser, tr("%1 exists. Replace it?").arg(path))
                                   : true;
}

Result<QString> readVerb(const QCommandLineParser &parser, const QStringList &verbs)
{
    const QString verb = parser.positionalArguments().value(0, verbs.first());
    if (verbs.contains(verb))
        return verb;
    return badInput(Text::tr("There is no command “%1”. %2").arg(verb, suggestion(verb, verbs)));
}

QList<CliCommand> allCommands()
{
    const QList choosing{detectCommand(), recommendCommand()};
    const QList managing{appsCommand(),      monitorCommand(), setupsCommand(),   execCommand(),
                         containerCommand(), systemCommand(),  catalogueCommand()};
    const QList helping{diagnoseCommand(), bundleCommand()};
    return choosing + installCommands() + checkCommands() + helping + managing;
}

Options commonOptions()
{
    return {{"json", tr("Print JSON, and nothing else, on standard output.")},
            {{"h", "help"}, tr("Show this help.")}};
}
