#pragma once

#include "core/base/json.h"

// The two files in which resources/wheels records what it has installed into a setup.

struct RecordedWheel
{
    QString version; // at any other version, the package is the user's
    QString step;    // "torch" for the base, else the component that brought it
    QString python;
};
using WheelRecord = QMap<QString, RecordedWheel>; // by name

WheelRecord loadWheelRecord(const QString &prefix);
bool hasWheelRecord(const QString &prefix);
Result<> saveWheelRecord(const QString &prefix, const WheelRecord &record);

// The release that the base has, with its pinned versions. Empty if the base is not of wheels.
QJsonObject loadReleaseRecord(const QString &prefix);
QString releaseRecordFile(const QString &prefix);
