#include "runcommand.h"

#include "core/base/json.h"

#include <QJsonDocument>

QByteArray RunCommand::toLine() const
{
    return toJsonLine({{"command", toId(kind)}, {"package", package}, {"number", number}});
}

std::optional<RunCommand> RunCommand::fromLine(const QByteArray &line)
{
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    const std::optional<Kind> kind = fromId<Kind>(json["command"].toString());
    if (!kind)
        return std::nullopt;
    return RunCommand{*kind, json["package"].toString(), json["number"].toInt()};
}
