#pragma once

#include "core/base/json.h"

// The two files in which resources/wheels records what it has installed into a setup.

struct RecordedWheel
{
    QString version; // at any other version, the package is the user's
    QString step;    // "torch" for the base, else the component that brought it
    QString python;
    // These are empty for what 0.1.0 installed.
    QString file = {};
    QString sha256 = {};
    QString sourceSha256 = {}; // of the archive that it was built from
    QString index = {};        // with its secrets masked; empty for the user's usual one
};
using WheelRecord = QMap<QString, RecordedWheel>; // by name

QJsonObject toJson(const WheelRecord &record);
WheelRecord wheelRecordFromJson(const QJsonObject &json);

WheelRecord loadWheelRecord(const QString &prefix);
bool hasWheelRecord(const QString &prefix);
Result<> saveWheelRecord(const QString &prefix, const WheelRecord &record);

// The release that the base has, with its pinned versions. Empty if the base is not of wheels.
QJsonObject loadReleaseRecord(const QString &prefix);
QString releaseRecordFile(const QString &prefix);
// The same wheels, as a requirements file for pip.
QString lockFileOf(const QString &prefix);
