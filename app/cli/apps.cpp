#include "appoptions.h"
#include "appverbs.h"
#include "checkoptions.h"
#include "console.h"
#include "core/apps/ollama.h"
#include "core/base/lists.h"
#include "core/catalogue/cataloguestore.h"
#include "core/planner/requestrules.h"
#include "core/setups/setuplist.h"
#include "review.h"

namespace {

Result<ExitStatus> installApp(const QCommandLineParser &parser, const QString &id, bool isUpdate)
{
    const Result<Sysroot> root = readSysroot(parser);
    RETURN_ON_ERROR(root);
    if (root->isRecording() && !parser.isSet("dry-run"))
        return badInput(Text::tr(
            "Nothing can be installed on a recorded machine. Add --dry-run to see the plan."));
    Result<Request> request = readRequest(parser);
    RETURN_ON_ERROR(request);
    request->packages.clear();
    if (!parser.isSet("dry-run"))
        RETURN_ON_ERROR(keepPreferences(parser, id));
    const Result<ExitStatus> status =
        reviewAndRun(parser, Goal::AddApplication{id, *request, isUpdate}, *root);
    if (status || status.error().code != UpToDateCode)
        return status;
    if (parser.isSet("json"))
        Console::json({{"event", "up-to-date"}, {"id", id}});
    else
        Console::line(status.error().message.translated());
    return Success;
}

Result<ExitStatus> removeApp(const QCommandLineParser &parser, const AppCall &call)
{
    const QString prefix = setupHaving(call.id, call.prefix);
    if (prefix.isEmpty())
        return failure("not-installed", Text::tr("%1 is not installed.").arg(call.id));
    return reviewAndRun(parser, Goal::Change{.prefix = prefix, .removed = {call.id}});
}

Result<> checkAppVerbTakesOptions(const QCommandLineParser &parser, const QString &verb,
                                  const Options &all)
{
    const bool plans = verb == "install" || verb == "update";
    const QStringList chooses{"install", "set", "start", "open", "transcribe"};
    const QMap<QString, QStringList> verbsOf{{"data", chooses},
                                             {"models", chooses},
                                             {"model", chooses + QStringList{"measure"}},
                                             {"backend", chooses},
                                             {"arguments", chooses},
                                             {"follow", {"log"}},
                                             {"timeout", {"check"}},
                                             {"any-device", {"check"}},
                                             {"dry-run", {"install", "update", "remove"}},
                                             {"sysroot", {"install", "update", "fit"}}};
    for (const QCommandLineOption &option : all) {
        const QString name = option.names().last();
        const bool isTaken = verbsOf.contains(name) ? verbsOf[name].contains(verb)
                                                    : plans || name == "prefix" || name == "yes";
        if (parser.isSet(option) && !isTaken)
            return badInput(Text::tr("“%1” does not take “%2”.").arg(verb, "--" + name));
    }
    return {};
}

Options appsOptions()
{
    const Options own{{"follow", tr("With log: keep printing what is added.")},
                      checkedInstallOptions().last(),
                      anyDeviceOption()};
    Options all = preferenceOptions() + own + choiceOptions() + installOptions() + reviewOptions()
                  + sysrootOption();
    for (QCommandLineOption &option : all) {
        if (option.names().contains("prefix"))
            option.setDescription(tr("The setup that holds the application, or is to hold it."));
        else if (option.names().contains("timeout") || option.names().contains("any-device"))
            option.setDescription(tr("%1 Only with check.").arg(option.description()));
    }
    return all;
}

Result<AppCall> readCall(const QCommandLineParser &parser, const QString &verb)
{
    AppCall call{parser, activeCatalogue().catalogue, {}, {}, parser.positionalArguments().mid(1)};
    if (parser.isSet("prefix") && verb != "install") {
        const Result<QString> prefix = resolveSetup(parser.value("prefix"));
        RETURN_ON_ERROR(prefix);
        call.prefix = *prefix;
    }
    if (verb != "list" && call.words.value(0).isEmpty())
        return badInput((verb == "fit" || verb == "transcribe"
                             ? Text::tr("“%1” needs a file.")
                             : Text::tr("“%1” needs an application."))
                            .arg(verb));
    const qsizetype most = verb == "list" ? 0 : verb == "transcribe" ? 2 : 1;
    if (verb != "exec" && call.words.size() > most)
        return badInput(Text::tr("“%1” does not take “%2”.").arg(verb, call.words.last()));
    if (verb == "list" || verb == "fit")
        return call;

    if (verb == "transcribe" && call.words.size() == 1)
        call.words.prepend("whisper");
    const Result<Catalogue> withOwn =
        catalogueFor({.recipeFolders = parser.values("recipes")}, call.catalogue);
    RETURN_ON_ERROR(withOwn);
    const Result<QString> id = applicationNamed(call.words.takeFirst(), listApplications(*withOwn));
    RETURN_ON_ERROR(id);
    call.id = *id;
    if (call.id == OllamaId && verb != "check")
        return badInput(Text::tr("Install and run Ollama yourself. The assistant only checks it."));
    return call;
}

Result<ExitStatus> runApps(const QCommandLineParser &parser)
{
    using Verb = Result<ExitStatus> (*)(const AppCall &);
    const QList<std::pair<QString, Verb>> verbs{
        {"list", listApps},
        {"install", [](const AppCall &call) { return installApp(call.parser, call.id, false); }},
        {"update", [](const AppCall &call) { return installApp(call.parser, call.id, true); }},
        {"remove", [](const AppCall &call) { return removeApp(call.parser, call); }},
        {"start", startApp},
        {"open", openApp},
        {"stop", stopApp},
        {"log", printAppLog},
        {"check", checkApp},
        {"rollback", rollBackApp},
        {"set", setAppPreferences},
        {"exec", execInApp},
        {"transcribe", transcribeWithApp},
        {"measure", measureApp},
        {"fit", printModelFit}};
    const Result<QString> verb = readVerb(parser, mapped(verbs, &std::pair<QString, Verb>::first));
    RETURN_ON_ERROR(verb);
    RETURN_ON_ERROR(checkAppVerbTakesOptions(parser, *verb, appsOptions()));
    return readCall(parser, *verb)
        .and_then(findBy(verbs, &std::pair<QString, Verb>::first, *verb)->second);
}

} // namespace

CliCommand appsCommand()
{
    return {"apps",
            "[list | install NAME | start NAME | open NAME | stop NAME | log NAME | check NAME | "
            "set NAME | update NAME | rollback NAME | remove NAME | exec NAME -- COMMAND | "
            "transcribe FILE | measure NAME | fit FILE]",
            tr("Install, start and check applications such as ComfyUI, llama.cpp and Whisper."),
            appsOptions(), runApps};
}
