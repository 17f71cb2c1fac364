#include "installedwheels.h"

#include "core/base/files.h"
#include "core/base/lists.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace {

QString canonicalName(QString name)
{
    static const QRegularExpression separators("[-_.]+");
    return name.replace(separators, "-").toLower();
}

InstalledWheel readWheel(const QDir &root, const QString &folder)
{
    static const QRegularExpression header("^(Name|Version|Requires-Dist): *(.*)$",
                                           QRegularExpression::MultilineOption);
    const QString headers = readTextFile(root.filePath(folder + "/METADATA"), MaxRecordBytes)
                                .value_or(QString())
                                .section("\n\n", 0, 0);
    InstalledWheel wheel{{}, {}, folder, {}};
    for (const QRegularExpressionMatch &match : header.globalMatch(headers)) {
        if (match.captured(1) == "Name")
            wheel.name = canonicalName(match.captured(2));
        else if (match.captured(1) == "Version")
            wheel.version = match.captured(2);
        else
            wheel.needs.append(parseRequirement(match.captured(2)));
    }
    return wheel;
}

} // namespace

Requirement parseRequirement(const QString &text)
{
    static const QRegularExpression start(R"(^\s*([\w.-]+)\s*(?:\[([^\]]*)\])?)");
    static const QRegularExpression marker(R"(;.*\bextra\s*==\s*['"]([^'"]+))");
    const QRegularExpressionMatch match = start.match(text);
    return {canonicalName(match.captured(1)),
            canonicalName(match.captured(2)).remove(u' ').split(u',', Qt::SkipEmptyParts),
            canonicalName(marker.match(text).captured(1))};
}

QList<InstalledWheel> wheelsIn(const QString &root, const QString &environment)
{
    const QDir top(root);
    QList<InstalledWheel> found;
    // conda has a link called python3.1 beside python3.11.
    for (const QString &python : QDir(top.filePath(environment + "lib"))
                                     .entryList({"python*"}, QDir::Dirs | QDir::NoSymLinks)) {
        const QString site = environment + "lib/" + python + "/site-packages/";
        for (const QString &folder : QDir(top.filePath(site)).entryList({"*.dist-info"}))
            found.append(readWheel(top, site + folder));
    }
    found.removeIf([](const InstalledWheel &wheel) {
        return wheel.name.isEmpty() || wheel.version.isEmpty();
    });
    return found;
}

QString originOf(const QString &root, const InstalledWheel &wheel)
{
    return readJsonObject(root + u'/' + wheel.folder + "/direct_url.json").value("url").toString();
}

QSet<QString> withAllTheyNeed(QList<Requirement> open, const QList<InstalledWheel> &installed)
{
    QSet<QString> names;
    QSet<QString> followed;
    while (!open.isEmpty()) {
        const Requirement next = open.takeLast();
        names.insert(next.name);
        const InstalledWheel *wheel = findBy(installed, &InstalledWheel::name, next.name);
        for (const QString &extra : next.extras + QStringList{QString()}) {
            if (!wheel || followed.contains(next.name + u' ' + extra))
                continue;
            followed.insert(next.name + u' ' + extra);
            open += filtered(wheel->needs,
                             [&](const Requirement &need) { return need.forExtra == extra; });
        }
    }
    return names;
}

QStringList seedPackages()
{
    return {"pip", "setuptools", "wheel"};
}

QJsonObject readJsonObject(const QString &path)
{
    return QJsonDocument::fromJson(readFile(path, MaxRecordBytes).value_or(QByteArray())).object();
}
