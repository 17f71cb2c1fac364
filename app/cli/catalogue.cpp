#include "command.h"
#include "console.h"
#include "core/base/files.h"
#include "core/fetch/cataloguefetch.h"

#include <QEventLoop>
#include <QFutureWatcher>

using Console::Style;

namespace {

ExitStatus show(bool asJson)
{
    const ActiveCatalogue active = activeCatalogue();
    const QString date = active.catalogue.date.toString(Qt::ISODate);
    if (asJson) {
        Console::json({{"date", date},
                       {"built_in", active.isBuiltIn},
                       {"targets", toJson(active.catalogue.targetNames())},
                       {"findings", toJsonArray(active.findings)}});
    } else {
        Console::line((active.isBuiltIn ? tr("The built-in catalogue of %1 is in use.")
                                        : tr("A loaded catalogue of %1 is in use."))
                          .arg(date));
        Console::findings(active.findings);
    }
    return Success;
}

Result<CatalogueUpdate> fetch(const QString &place)
{
    QEventLoop loop;
    QFutureWatcher<Result<CatalogueUpdate>> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(fetchCatalogue(place, activeCatalogue().catalogue));
    loop.exec();
    return watcher.result();
}

Result<ExitStatus> load(const QCommandLineParser &parser, const QString &place)
{
    const Result<CatalogueUpdate> update = fetch(place);
    RETURN_ON_ERROR(update);
    const QString date = update->date.toString(Qt::ISODate);
    if (parser.isSet("json")) {
        Console::json({{"date", date},
                       {"added", toJson(update->added)},
                       {"removed", toJson(update->removed)}});
    } else {
        const bool isSame = update->added.isEmpty() && update->removed.isEmpty();
        Console::line((isSame ? tr("The catalogue of %1 changes no command or address.")
                              : tr("The catalogue of %1 changes these commands and addresses:"))
                          .arg(date),
                      Style::Bold);
        for (const QString &line : update->removed)
            Console::line("- " + line, Style::Bad);
        for (const QString &line : update->added)
            Console::line("+ " + line, Style::Good);
    }
    const Result<bool> agreed = hasConsent(parser, tr("Use this catalogue?"));
    RETURN_ON_ERROR(agreed);
    if (!*agreed)
        return Failure;
    RETURN_ON_ERROR(applyCatalogueUpdate(*update));
    return parser.isSet("json") ? Success : show(false);
}

Result<ExitStatus> save(const QCommandLineParser &parser, const QString &path)
{
    const Result<bool> agreed = mayReplace(parser, path);
    RETURN_ON_ERROR(agreed);
    if (!*agreed)
        return Failure;
    RETURN_ON_ERROR(writeFile(path, activeCatalogue().text.toUtf8()));
    if (parser.isSet("json"))
        return show(true);
    Console::line(tr("Wrote the catalogue to %1.").arg(path));
    return Success;
}

Result<ExitStatus> runCatalogue(const QCommandLineParser &parser)
{
    const Result<QString> verb = readVerb(parser, {"show", "load", "export", "reset"});
    RETURN_ON_ERROR(verb);
    const QStringList places = parser.positionalArguments().mid(1);
    if (places.size() != (*verb == "load" || *verb == "export" ? 1 : 0))
        return badInput(Text::tr("Use: catalogue [show | load FILE-OR-URL | export FILE | reset]"));
    if (*verb == "load")
        return load(parser, places.first());
    if (*verb == "export")
        return save(parser, absoluteUserPath(places.first()));
    if (*verb == "reset")
        RETURN_ON_ERROR(resetCatalogue());
    return show(parser.isSet("json"));
}

} // namespace

CliCommand catalogueCommand()
{
    return {"catalogue",
            "[show | load FILE-OR-URL | export FILE | reset]",
            tr("Show or replace what the assistant knows about GPUs and stacks."),
            {yesOption()},
            runCatalogue};
}
