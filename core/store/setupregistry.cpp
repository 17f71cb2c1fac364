#include "setupregistry.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/locations.h"
#include "core/process/filelock.h"

#include <QFileInfo>

namespace {

QString registryFile()
{
    return Locations::data() + "/setups.json";
}

} // namespace

void SetupRegistry::add(const QString &prefix)
{
    if (!prefixes.contains(prefix))
        prefixes.append(prefix);
}

void SetupRegistry::makeCurrent(const QString &prefix)
{
    add(prefix);
    if (current != prefix)
        previous = std::exchange(current, prefix);
}

void SetupRegistry::remove(const QString &prefix)
{
    prefixes.removeAll(prefix);
    if (previous == prefix)
        previous.clear();
    if (current == prefix)
        current = std::exchange(previous, {});
}

QStringList SetupRegistry::prefixesNamed(const QString &folderName) const
{
    return filtered(prefixes,
                    [&](const QString &prefix) { return lastPart(prefix) == folderName; });
}

Result<SetupRegistry> loadSetupRegistry()
{
    if (!QFile::exists(registryFile()))
        return SetupRegistry();
    Result<QJsonObject> stored = loadJson(registryFile());
    if (!stored && stored.error().code == "damaged-file") {
        stored.error().message = Text::tr("%1 The setups themselves are unharmed: “rocm-assistant "
                                          "setups switch FOLDER” starts a new list.")
                                     .arg(stored.error().message);
    }
    return stored.map([](const QJsonObject &json) {
        return SetupRegistry{toStringList(json["setups"]), json["current"].toString(),
                             json["previous"].toString()};
    });
}

QString folderOrSetup(const QString &typed)
{
    const QString path = absoluteUserPath(typed);
    if (QFileInfo::exists(path))
        return path;
    const QStringList named = loadSetupRegistry().value_or(SetupRegistry()).prefixesNamed(typed);
    return named.size() == 1 ? named.first() : path;
}

Result<> changeSetupRegistry(const std::function<void(SetupRegistry &)> &change)
{
    const Result<FileLock> lock = FileLock::waitFor(registryFile() + ".lock");
    RETURN_ON_ERROR(lock);
    Result<SetupRegistry> registry = loadSetupRegistry();
    if (!registry && registry.error().code == "damaged-file") {
        const Result<QString> aside = setAside(registryFile());
        RETURN_ON_ERROR(aside);
        qWarning("The damaged list of setups was kept as %s", qPrintable(*aside));
        registry = SetupRegistry();
    }
    RETURN_ON_ERROR(registry);
    change(*registry);
    return saveJson(registryFile(), {{"setups", toJson(registry->prefixes)},
                                     {"current", orNull(registry->current)},
                                     {"previous", orNull(registry->previous)}});
}
