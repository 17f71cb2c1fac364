#include "settings.h"

#include "files.h"
#include "json.h"
#include "language.h"
#include "locations.h"
#include "words.h"

#include <QFileInfo>

namespace {

QString settingsFile()
{
    return Locations::config() + "/settings.json";
}

Result<> checkEntries(const QJsonObject &json)
{
    const QMap<QString, QStringList> allowed{{"appearance", allIds<Appearance>()},
                                             {"language", availableLanguages()},
                                             {"look_for_releases", {"true", "false"}}};
    for (const QString &key : json.keys()) {
        if (key == "schema" || json[key].isNull())
            continue;
        if (!allowed.contains(key)) {
            return failure("damaged-file",
                           Text::tr("%1 has an unknown setting, “%2”. %3")
                               .arg(settingsFile(), key, suggestion(key, allowed.keys())));
        }
        const QString value =
            json[key].isBool() ? json[key].toVariant().toString() : json[key].toString();
        if (!allowed[key].contains(value)) {
            return failure("damaged-file",
                           Text::tr("%1 has a wrong value for “%2”. %3")
                               .arg(settingsFile(), key, suggestion(value, allowed[key])));
        }
    }
    return {};
}

} // namespace

Settings loadSettings()
{
    const QJsonObject json = loadJson(settingsFile()).value_or(QJsonObject());
    const QString language = json["language"].toString();
    // A mistake in the file may be a mistyped "no", so it is no consent to use the network.
    const bool looksForReleases =
        checkSettings() && json["look_for_releases"].toVariant().toString() != "false";
    return {fromId<Appearance>(json["appearance"].toString()).value_or(Appearance::System),
            availableLanguages().contains(language) ? language : QString(), looksForReleases};
}

Result<> checkSettings()
{
    return QFileInfo::exists(settingsFile()) ? loadJson(settingsFile()).and_then(checkEntries)
                                             : Result<>();
}

Result<> saveSettings(const Settings &settings)
{
    if (const Result<> usable = checkSettings(); !usable && usable.error().code != "newer-format")
        RETURN_ON_ERROR(setAside(settingsFile()));
    return saveJson(settingsFile(), {{"appearance", toId(settings.appearance)},
                                     {"language", orNull(settings.language)},
                                     {"look_for_releases", settings.looksForReleases}});
}
