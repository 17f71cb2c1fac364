#include "submodules.h"

#include "core/process/runprogram.h"

namespace {

// git ends each record with a zero byte when it is given -z.
Result<QStringList> recordsOf(const QStringList &arguments, const QProcessEnvironment &environment)
{
    const ProgramResult git = runProgram({.command = QStringList{"git"} + arguments,
                                          .environment = environment,
                                          .folder = environment.value("GIT_DIR")});
    if (!git.hasSucceeded()) {
        return failure({"bad-archive",
                        Text::tr("The list of submodules cannot be read."),
                        {QString::fromUtf8(git.errors).trimmed()}});
    }
    return QString::fromUtf8(git.output).split(QChar::Null, Qt::SkipEmptyParts);
}

// From the path of each submodule to its commit.
Result<StringMap> pinnedCommits(const Source &parent, const QProcessEnvironment &environment)
{
    const Result<QStringList> entries =
        recordsOf(QStringList{"ls-tree", "-r", "-z", "HEAD", "--"} + parent.paths, environment);
    RETURN_ON_ERROR(entries);
    StringMap commits;
    for (const QString &entry : *entries) {
        if (entry.startsWith("160000 "))
            commits.insert(entry.section(u'\t', 1), entry.section(u'\t', 0, 0).section(u' ', 2));
    }
    return commits;
}

QString resolvedAddress(QString address, QString parent)
{
    if (!address.startsWith("./") && !address.startsWith("../"))
        return address;
    while (parent.endsWith(u'/'))
        parent.chop(1);
    while (address.startsWith("./") || address.startsWith("../")) {
        if (address.startsWith("../"))
            parent = parent.section(u'/', 0, -2);
        address = address.section(u'/', 1);
    }
    return parent + u'/' + address;
}

bool isLocal(const QString &address)
{
    return address.startsWith("file:") || !address.section(u'/', 0, 0).contains(u':');
}

} // namespace

QJsonObject toJson(const Submodule &submodule)
{
    return {{"path", submodule.path}, {"source", toJson(submodule.source)}};
}

Submodule submoduleFromJson(const QJsonObject &json)
{
    return {json["path"].toString(), sourceFromJson(json["source"].toObject())};
}

Result<QList<Submodule>> listSubmodules(const Source &parent,
                                        const QProcessEnvironment &environment)
{
    const Result<StringMap> commits = pinnedCommits(parent, environment);
    RETURN_ON_ERROR(commits);
    if (commits->isEmpty())
        return QList<Submodule>();
    // A repository can hold a stray submodule that it does not describe; git passes over those.
    StringMap settings;
    for (const QString &record :
         recordsOf({"config", "-z", "--list", "--blob", "HEAD:.gitmodules"}, environment)
             .value_or(QStringList())) {
        settings.insert(record.section(u'\n', 0, 0), record.section(u'\n', 1));
    }

    QList<Submodule> submodules;
    for (const auto &[key, path] : std::as_const(settings).asKeyValueRange()) {
        const QString group = key.section(u'.', 0, -2);
        if (!key.endsWith(".path") || !commits->contains(path)
            || settings.value(group + ".update") == "none") {
            continue;
        }
        Source source;
        source.git = resolvedAddress(settings.value(group + ".url"), parent.git);
        source.commit = commits->value(path);
        source.hasSubmodules = true;
        // Like git itself: someone else's repository does not get to read this machine's.
        if (path.split(u'/').contains("..") || source.git.contains("::")
            || (isLocal(source.git) && !isLocal(parent.git))) {
            return failure("bad-archive",
                           Text::tr("The submodule %1 of %2 is at “%3”, which is not allowed.")
                               .arg(path, parent.git, source.git));
        }
        submodules.append({path, source});
    }
    return submodules;
}
