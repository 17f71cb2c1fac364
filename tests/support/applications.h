#pragma once

#include "core/apps/localhttp.h"
#include "core/base/files.h"
#include "sandbox.h"

#include <QJsonDocument>

inline Outcome apps(const QStringList &words, const StringMap &environment = {})
{
    return Sandbox::assistant(QStringList{"apps", "--json"} + words, environment);
}

inline QJsonObject listedApp(const QString &id)
{
    for (const QJsonValue app : apps({"list"}).json().value("apps").toArray()) {
        if (app["id"] == id)
            return app.toObject();
    }
    return {};
}

inline QJsonDocument answerOf(const QJsonObject &app, const QString &path)
{
    return QJsonDocument::fromJson(askLocalServer({QUrl(app["url"].toString() + path)}).body);
}

// Writes, into the sandbox's "recipes", the shipped recipe with this folder for its source.
inline void giveSource(const Sandbox &box, const QString &recipe, const QString &folder,
                       const QString &version = "1.0")
{
    const QString archive = box.path(recipe + version + ".tar");
    Sandbox::run({"tar", "--create", "--file", archive, "--exclude=__pycache__",
                  "--mtime=@" + version, "--directory", folder.section(u'/', 0, -2),
                  lastPart(folder)});
    box.write("recipes/" + recipe + ".toml",
              QString("schema = 1\nname = '%1'\nextends = '%1'\nversion = '%2'\n"
                      "[source]\nurls = ['file://%3']\nsha256 = '%4'\n")
                  .arg(recipe, version, archive, *sha256OfFile(archive))
                  .toUtf8());
}

inline void giveComfyUiStandIn(const Sandbox &box, const QString &version = "1.0")
{
    giveSource(box, "comfyui", SOURCE_DIR "/tests/standins/comfyui", version);
}
