#include "application.h"

#include "core/base/fields.h"
#include "core/base/lists.h"
#include "core/base/words.h"
#include "expand.h"
#include "hostrequirements.h"

namespace {

QStringList readArguments(const Fields &fields, const QString &key)
{
    const QStringList known{"app", "data", "models", "model", "port", "input", "output"};
    const QStringList arguments = fields.strings(key);
    if (arguments.isEmpty())
        fields.reject(key, Text::tr("it needs at least one argument."));
    fields.expectAmong(key, variablesIn(arguments.join(u' ')), known);
    return arguments;
}

QStringList readPaths(const Fields &fields, const QString &key)
{
    const QStringList paths = fields.strings(key);
    for (const QString &path : paths) {
        if (path.startsWith(u'/') || path.split(u'/').contains(".."))
            fields.reject(key, Text::tr("a path must stay inside its folder."));
    }
    return paths;
}

QString readUrlPath(const Fields &fields, const QString &key)
{
    const QString path = fields.matching(key, R"(/\S*)", Text::tr("a path that starts with /"));
    return path.isEmpty() ? QString("/") : path;
}

LaunchFlags readFlags(const Fields &fields)
{
    fields.string("source");
    return {.arguments = readArguments(fields, "arguments"),
            .mode = fields.choice<LaunchFlags::Mode>("mode", LaunchFlags::Mode::Always),
            .anyTarget = readTargets(fields, "any_target"),
            .finding = fields.string("finding"),
            .unlessGiven = fields.string("unless_given")};
}

Backend readBackend(const Fields &fields)
{
    return {.id = fields.requiredString("id"),
            .recipe = fields.string("recipe"),
            .title = fields.requiredString("device"),
            .library = fields.requiredString("library"),
            .libraryFolders = readPaths(fields, "library_folders"),
            .channel = fields.string("channel"),
            .rocm = fields.range("rocm"),
            .glibc = fields.range("glibc"),
            .targets = readTargets(fields, "targets")};
}

NamedModel readModel(const Fields &fields)
{
    return {fields.requiredString("id"), fields.requiredString("file"),
            fields.integer("megabytes").value_or(0)};
}

} // namespace

Application readApplication(const Fields &fields)
{
    constexpr int HighestPort = 65535;
    Application application;
    application.summary = Text::fromData(fields.requiredString("summary"));
    application.command = readArguments(fields, "command");
    application.flags = mapped(fields.tables("flags"), readFlags);
    application.port = fields.integer("port").value_or(0);
    application.readyPath = readUrlPath(fields, "ready");
    application.pagePath = readUrlPath(fields, "page");
    application.tokenVariable = fields.string("token_variable");
    application.dataFolders = readPaths(fields, "data_folders");
    application.examples = readPaths(fields, "examples");
    application.requirementFiles = readPaths(fields, "requirement_files");
    application.runTimeNeeds = fields.strings("run_time_needs");
    application.backends = mapped(fields.tables("backend"), readBackend);
    application.models = mapped(fields.tables("model"), readModel);
    application.check = fields.matching("check", R"([a-z]\w*)", Text::tr("the name of a module"));

    fields.expectAmong("run_time_needs", application.runTimeNeeds,
                       mapped(hostRequirements(), &HostRequirement::id));
    const QStringList used = variablesIn(application.command.join(u' '));
    if (application.port < 0 || application.port > HighestPort
        || !used.contains(application.isServer() ? QString("port") : QString("input")))
        fields.reject("command", Text::tr("a server needs a port, and ${port} in its command. Any "
                                          "other program needs ${input}."));
    return application;
}

Application applicationFromJson(const QJsonObject &json)
{
    Application application =
        readApplication(Fields(TomlDocument{{}, json["application"].toObject(), {}}));
    application.id = json["id"].toString();
    application.title = json["title"].toString();
    application.version = json["version"].toString();
    for (Backend &backend : application.backends) {
        if (backend.recipe.isEmpty())
            backend.recipe = application.id;
    }
    return application;
}
