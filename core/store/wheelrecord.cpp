#include "wheelrecord.h"

#include "migrations.h"
#include "setup.h"

#include <QFile>

namespace {

QString wheelRecordFile(const QString &prefix)
{
    return recordFolder(prefix) + "/installed.json";
}

} // namespace

QJsonObject toJson(const WheelRecord &record)
{
    QJsonObject json;
    for (const auto &[name, wheel] : record.asKeyValueRange()) {
        QJsonObject entry{
            {"version", wheel.version}, {"step", wheel.step}, {"python", wheel.python}};
        if (!wheel.file.isEmpty()) {
            entry.insert("file", wheel.file);
            entry.insert("sha256", wheel.sha256);
            entry.insert("source_sha256", wheel.sourceSha256);
            entry.insert("index", wheel.index);
        }
        json.insert(name, entry);
    }
    return json;
}

WheelRecord wheelRecordFromJson(const QJsonObject &json)
{
    WheelRecord record;
    for (const QString &name : json.keys()) {
        const StringMap entry = toStringMap(json[name]);
        record.insert(name, {entry["version"], entry["step"], entry["python"], entry["file"],
                             entry["sha256"], entry["source_sha256"], entry["index"]});
    }
    return record;
}

WheelRecord loadWheelRecord(const QString &prefix)
{
    if (!hasWheelRecord(prefix))
        return migratedWheelRecord(prefix);
    return wheelRecordFromJson(
        loadJson(wheelRecordFile(prefix)).value_or(QJsonObject()).value("packages").toObject());
}

bool hasWheelRecord(const QString &prefix)
{
    return QFile::exists(wheelRecordFile(prefix));
}

Result<> saveWheelRecord(const QString &prefix, const WheelRecord &record)
{
    return saveJson(wheelRecordFile(prefix), {{"packages", toJson(record)}});
}

QJsonObject loadReleaseRecord(const QString &prefix)
{
    return loadJson(releaseRecordFile(prefix)).value_or(QJsonObject());
}

QString lockFileOf(const QString &prefix)
{
    return recordFolder(prefix) + "/requirements.lock";
}

QString releaseRecordFile(const QString &prefix)
{
    return recordFolder(prefix) + "/wheels.json";
}
