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

WheelRecord loadWheelRecord(const QString &prefix)
{
    if (!hasWheelRecord(prefix))
        return migratedWheelRecord(prefix);
    const QJsonObject packages =
        loadJson(wheelRecordFile(prefix)).value_or(QJsonObject()).value("packages").toObject();
    WheelRecord record;
    for (const QString &name : packages.keys()) {
        const QJsonValue entry = packages[name];
        record.insert(name, {entry["version"].toString(), entry["step"].toString(),
                             entry["python"].toString()});
    }
    return record;
}

bool hasWheelRecord(const QString &prefix)
{
    return QFile::exists(wheelRecordFile(prefix));
}

Result<> saveWheelRecord(const QString &prefix, const WheelRecord &record)
{
    QJsonObject packages;
    for (const auto &[name, wheel] : record.asKeyValueRange())
        packages.insert(name, QJsonObject{{"version", wheel.version},
                                          {"step", wheel.step},
                                          {"python", wheel.python}});
    return saveJson(wheelRecordFile(prefix), {{"packages", packages}});
}

QJsonObject loadReleaseRecord(const QString &prefix)
{
    return loadJson(releaseRecordFile(prefix)).value_or(QJsonObject());
}

QString releaseRecordFile(const QString &prefix)
{
    return recordFolder(prefix) + "/wheels.json";
}
