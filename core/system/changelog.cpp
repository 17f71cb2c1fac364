#include "changelog.h"

#include "actions.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "validation.h"

namespace {

ChangeRecord recordFromJson(const QJsonObject &json)
{
    ChangeRecord record{.number = json["number"].toInt(),
                        .change = systemChangeFromJson(json["change"].toObject()),
                        .user = json["user"].toString(),
                        .time = QDateTime::fromString(json["time"].toString(), Qt::ISODate),
                        .earlierFiles = {},
                        .addedPackages = toStringList(json["added_packages"]),
                        .isUndone = json["undone"].toBool(),
                        .writtenFiles = toStringMap(json["written_files"])};
    const QJsonObject files = json["earlier_files"].toObject();
    for (auto it = files.begin(); it != files.end(); ++it) {
        const QByteArray contents = QByteArray::fromBase64(it.value().toString().toLatin1());
        record.earlierFiles.insert(it.key(),
                                   it.value().isNull() ? std::nullopt : std::optional(contents));
    }
    return record;
}

} // namespace

ChangeLog::ChangeLog(const QString &root)
    : m_folder(root + SystemStateFolder + "/changes")
{
}

QList<ChangeRecord> ChangeLog::records() const
{
    QList<ChangeRecord> records;
    for (const QString &name : entriesOf(m_folder)) {
        const Result<QJsonObject> json = loadJson(m_folder + u'/' + name);
        if (json)
            records.append(recordFromJson(*json));
        else
            qWarning().noquote() << json.error().message.english();
    }
    std::ranges::sort(records, {}, &ChangeRecord::number);
    return records;
}

// By file name, so that a record that cannot be read is never overwritten.
Result<ChangeRecord> ChangeLog::findUndoable(int number) const
{
    const QList<ChangeRecord> all = records();
    const ChangeRecord *found = findBy(all, &ChangeRecord::number, number);
    if (!found || found->isUndone || !validate(found->change))
        return badInput(Text::tr("There is no system change %1 to undo.").arg(number));
    return *found;
}

int ChangeLog::nextNumber() const
{
    int highest = 0;
    for (const QString &name : entriesOf(m_folder))
        highest = std::max(highest, name.section(u'.', 0, 0).toInt());
    return highest + 1;
}

Result<> ChangeLog::save(const ChangeRecord &record) const
{
    return saveJson(m_folder + QString("/%1.json").arg(record.number), toJson(record));
}

QJsonObject toJson(const ChangeRecord &record)
{
    QJsonObject files;
    for (const auto &[path, contents] : record.earlierFiles.asKeyValueRange())
        files.insert(path, contents ? QJsonValue(QString::fromLatin1(contents->toBase64()))
                                    : QJsonValue());
    return {{"number", record.number},   {"change", toJson(record.change)},
            {"user", record.user},       {"time", record.time.toString(Qt::ISODate)},
            {"earlier_files", files},    {"added_packages", toJson(record.addedPackages)},
            {"undone", record.isUndone}, {"written_files", toJson(record.writtenFiles)}};
}
