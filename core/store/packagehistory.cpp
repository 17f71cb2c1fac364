#include "packagehistory.h"

#include "core/base/files.h"

#include <QFile>
#include <QJsonDocument>

namespace {

bool applyPackage(HistoryPoint &point, const QJsonObject &entry)
{
    const Manifest manifest{entry["package"].toString(),
                            entry["version"].toString(),
                            entry["key"].toString(),
                            {},
                            toStringMap(entry["exports"])};
    if (point.packages.value(manifest.name).key == manifest.key)
        return false;
    if (manifest.key.isEmpty()) {
        point.packages.remove(manifest.name);
        point.change = Text::tr("Removed %1").arg(manifest.name);
    } else {
        point.packages.insert(manifest.name, manifest);
        point.change = Text::tr("Installed %1 %2").arg(manifest.name, manifest.version);
    }
    return true;
}

} // namespace

PackageHistory::PackageHistory(const QString &prefix)
    : m_file(stateFolderFor(prefix) + "/history.jsonl")
{
}

Result<> PackageHistory::add(const Manifest &manifest) const
{
    return append({{"package", manifest.name},
                   {"version", manifest.version},
                   {"key", orNull(manifest.key)},
                   {"exports", toJson(manifest.exports)}});
}

Result<> PackageHistory::add(const Setup &finished) const
{
    return append({{"setup", toJson(finished)}});
}

// In one write, and after a line break, so that a line which a crash has cut spoils no other.
Result<> PackageHistory::append(QJsonObject entry) const
{
    entry.insert("time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate));
    const QByteArray line = '\n' + toJsonLine(entry).trimmed();
    QFile file(m_file);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner)
        || file.write(line) != line.size())
        return failure(fileError(m_file, errno));
    return {};
}

QList<HistoryPoint> PackageHistory::points() const
{
    QList<HistoryPoint> points;
    HistoryPoint point;
    QFile file(m_file);
    for (bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();) {
        const QJsonObject entry = QJsonDocument::fromJson(file.readLine()).object();
        if (entry["setup"].isObject() && !points.isEmpty()) {
            point.setup = setupFromJson(entry["setup"].toObject());
            points.last().setup = point.setup;
            points.last().endsAnInstall = true;
        } else if (entry.contains("package") && applyPackage(point, entry)) {
            ++point.number;
            point.time = QDateTime::fromString(entry["time"].toString(), Qt::ISODate);
            points.append(point);
        }
    }
    return points;
}

Text describe(const HistoryPoint &point)
{
    const Text sentence =
        point.endsAnInstall ? Text::tr("%1.  %2  %3, and finished") : Text::tr("%1.  %2  %3");
    return sentence.arg(point.number, point.time.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                        point.change);
}

QJsonObject toJson(const HistoryPoint &point)
{
    QJsonObject packages;
    for (const Manifest &manifest : point.packages)
        packages.insert(manifest.name, manifest.version);
    return {{"number", point.number},
            {"time", point.time.toString(Qt::ISODate)},
            {"change", point.change.english()},
            {"ends_install", point.endsAnInstall},
            {"packages", packages}};
}
