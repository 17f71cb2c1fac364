#include "applist.h"

#include "backends.h"
#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/store/setupregistry.h"
#include "localhttp.h"
#include "ollama.h"
#include "server.h"

#include <QRegularExpression>

namespace {

AppEntry withStateOfInstall(AppEntry entry, const QString &prefix)
{
    entry.preferences = loadAppPreferences(entry.id).value_or(AppPreferences());
    const Result<InstalledApplication> installed = findApplication(entry.id, prefix);
    if (!installed) {
        entry.state =
            installed.error().code == "not-installed" ? AppState::NotInstalled : AppState::Damaged;
        return entry;
    }
    entry.name = installed->title;
    entry.purpose = installed->summary;
    entry.version = installed->version == "latest" ? QString() : installed->version;
    entry.installed = *installed;
    entry.running = runningApplication(entry.id);
    entry.canRollBack = loadApplicationRecord(installed->folder.prefix, entry.id).previous != 0;
    if (entry.running)
        entry.state = answers(*entry.running) ? AppState::Running : AppState::Starting;
    else if (installed->isDamaged())
        entry.state = AppState::Damaged;
    else
        entry.state = installed->isServer() ? AppState::Stopped : AppState::Installed;
    return entry;
}

AppEntry entryOfOllama()
{
    const Ollama ollama = findOllama();
    const AppState state = !ollama.isFound()          ? AppState::NotInstalled
                           : ollama.version.isEmpty() ? AppState::Stopped
                                                      : AppState::Running;
    return {OllamaId, QString(OllamaId), Text::tr("Language models, as a service"), state,
            false,    ollama.version};
}

} // namespace

Text describe(AppState state)
{
    return std::array{Text::tr("Not installed"), Text::tr("Installed"),
                      Text::tr("Stopped"),       Text::tr("Starting…"),
                      Text::tr("Running"),       Text::tr("Damaged; install it again")}
        .at(size_t(state));
}

QList<AppEntry> listApplications(const Catalogue &catalogue, const QString &prefix)
{
    QList<AppEntry> entries;
    for (const Component &component : catalogue.components) {
        if (component.isApplication())
            entries.append(
                withStateOfInstall({component.id, component.name, component.purpose}, prefix));
    }
    const QStringList prefixes = prefix.isEmpty()
                                     ? loadSetupRegistry().value_or(SetupRegistry()).prefixes
                                     : QStringList{prefix};
    for (const QString &place : prefixes) {
        for (const QString &id : without(applicationsIn(place), mapped(entries, &AppEntry::id)))
            entries.append(withStateOfInstall({id, id, {}}, prefix));
    }
    return entries << entryOfOllama();
}

Result<QString> applicationNamed(const QString &typed, const QList<AppEntry> &known)
{
    static const QRegularExpression separators(R"([\s._-])");
    const auto plain = [](const QString &name) { return name.toLower().remove(separators); };
    for (const AppEntry &entry : known) {
        if (plain(typed) == plain(entry.id) || plain(typed) == plain(entry.name.english()))
            return entry.id;
    }
    return badInput(Text::tr("There is no application “%1”. %2")
                        .arg(typed, suggestion(typed, mapped(known, &AppEntry::id))));
}

QJsonObject toJson(const AppEntry &entry)
{
    QJsonObject json{{"id", entry.id},
                     {"name", entry.name.english()},
                     {"state", toId(entry.state)},
                     {"version", orNull(entry.version)}};
    if (!entry.installed)
        return json;
    const RunningApplication running = entry.running.value_or(RunningApplication());
    json.insert("prefix", entry.installed->setup.prefix);
    json.insert("folder", entry.installed->folder.path());
    json.insert("backends", toJson(mapped(backendsOf(*entry.installed), &Backend::id)));
    json.insert("can_roll_back", entry.canRollBack);
    json.insert("data_folder", entry.preferences.dataFolderOf(entry.id));
    json.insert("models_folder", entry.preferences.modelsFolderOf(entry.id));
    json.insert("preferences", toJson(entry.preferences));
    json.insert("log", applicationLogFile(entry.id));
    json.insert("url",
                orNull(entry.running ? loopbackUrl(running.port, "/").toString() : QString()));
    json.insert("page", orNull(running.page));
    json.insert("pid", entry.running ? QJsonValue(running.pid) : QJsonValue());
    return json;
}
