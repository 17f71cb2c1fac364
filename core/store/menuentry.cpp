#include "menuentry.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/words.h"

#include <QFileInfo>

namespace {

constexpr char DigestKey[] = "X-ROCm-Assistant-Digest=";

QString menuEntryFile(const QString &id)
{
    return QFileInfo(Locations::data()).path() + "/applications/rocm-assistant-" + id + ".desktop";
}

QString withDigest(const QString &entry)
{
    return entry + DigestKey + digestOf({{"entry", entry}}) + u'\n';
}

bool isUneditedEntry(const QString &file)
{
    const QString text = readTextFile(file, 1 << 16).value_or(QString());
    return text == withDigest(text.section(DigestKey, 0, 0));
}

QString entryValue(const QString &text)
{
    return printable(text).simplified().replace(u'\\', R"(\\)");
}

// The Desktop Entry Specification has quoting of its own, inside the escapes of a value.
QString execArgument(QString word)
{
    for (const QChar reserved : QStringView(uR"(\"`$)"))
        word.replace(reserved, QString(u'\\') + reserved);
    return u'"' + word.replace(u'\\', R"(\\)").replace(u'%', "%%") + u'"';
}

} // namespace

Result<> installMenuEntry(const Application &application)
{
    const QString file = menuEntryFile(application.id);
    if (QFileInfo::exists(file) && !isUneditedEntry(file))
        return {};
    const QStringList lines{"[Desktop Entry]",
                            "Type=Application",
                            "Name=" + entryValue(application.title),
                            "Comment=" + entryValue(application.summary.english()),
                            "Exec=" + execArgument(Locations::commandLineProgram())
                                + " --application " + application.id,
                            "Icon=rocm-assistant",
                            "Categories=Science;ArtificialIntelligence;"};
    return writeFile(file, withDigest(lines.join(u'\n') + u'\n').toUtf8());
}

Result<> removeMenuEntry(const QString &id)
{
    return isUneditedEntry(menuEntryFile(id)) ? removeTree(menuEntryFile(id)) : Result<>();
}
