#include "pipsettings.h"

#include "core/base/files.h"
#include "core/base/json.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace {

bool concernsNetwork(const QString &variable)
{
    static const QRegularExpression names(
        "\\A(PIP_((EXTRA_)?INDEX_URL|PYPI_URL|NO_INDEX|FIND_LINKS|TRUSTED_HOST|PROXY|(CLIENT_)?CERT"
        "|(DEFAULT_)?TIMEOUT|(RESUME_)?RETRIES|KEYRING_PROVIDER|(NO_)?CACHE_DIR)"
        "|UV_((DEFAULT_|EXTRA_)?INDEX\\w*|FIND_LINKS|INSECURE_HOST|NATIVE_TLS|SYSTEM_CERTS|OFFLINE"
        "|HTTP_\\w+|KEYRING_PROVIDER|CACHE_DIR|NO_CACHE|(NO_)?CONFIG(_FILE)?"
        "|PYTHON_(DOWNLOADS\\w*|INSTALL_(DIR|MIRROR))))\\z");
    return names.match(variable).hasMatch();
}

// In pip's order, where a later one wins.
QStringList settingsFiles(const QProcessEnvironment &environment, const QString &pythonEnvironment)
{
    const auto valueOr = [&](const QString &name, const QString &otherwise) {
        return environment.value(name).isEmpty() ? otherwise : environment.value(name);
    };
    const QString named = environment.value("PIP_CONFIG_FILE");
    if (named == "/dev/null")
        return {};
    QStringList files;
    for (const QString &folder : valueOr("XDG_CONFIG_DIRS", "/etc/xdg").split(u':'))
        files += folder + "/pip/pip.conf";
    files += "/etc/pip.conf";
    const QString home = environment.value("HOME");
    if (!QFileInfo::exists(named))
        files += {home + "/.pip/pip.conf",
                  valueOr("XDG_CONFIG_HOME", home + "/.config") + "/pip/pip.conf"};
    if (!pythonEnvironment.isEmpty())
        files += pythonEnvironment + "/pip.conf";
    return named.isEmpty() ? files : files << named;
}

// Python's dialect of INI, which QSettings does not read: an indented line continues a value, and
// commas, quotes and backslashes are plain text. Each setting is stored under its variable's name.
void readSettings(const QString &file, QMap<QString, StringMap> &sections)
{
    static const QRegularExpression line(
        R"(\A(\s*)(?:\[(?<section>.+)\]|(?:--)?(?<key>[\w-]+)\s*[=:]\s*(?<value>.*)))");
    QString section;
    QString variable;
    qsizetype indentation = 0;
    for (const QString &text : readTextFile(file, 1 << 20).value_or(QString()).split(u'\n')) {
        const QString trimmed = text.trimmed();
        if (trimmed.isEmpty() || trimmed.startsWith(u'#') || trimmed.startsWith(u';'))
            continue;
        const qsizetype depth = text.indexOf(trimmed);
        if (!variable.isEmpty() && depth > indentation) {
            sections[section][variable] += u' ' + trimmed;
            continue;
        }
        const QRegularExpressionMatch match = line.match(text);
        indentation = depth;
        variable.clear();
        if (match.hasCaptured("section")) {
            section = match.captured("section");
        } else if (match.hasMatch()) {
            variable = "PIP_" + match.captured("key").toUpper().replace(u'-', u'_');
            sections[section][variable] = match.captured("value");
        }
    }
}

} // namespace

QProcessEnvironment withOnlyNetworkSettings(QProcessEnvironment environment,
                                            const QString &pythonEnvironment)
{
    QMap<QString, StringMap> sections;
    for (const QString &file : settingsFiles(environment, pythonEnvironment))
        readSettings(file, sections);
    // We download with "pip wheel", but what people set for "pip install" is meant for us too.
    for (const QString &section : QStringList{"wheel", "install", "global"}) {
        for (const auto &[name, value] : sections[section].asKeyValueRange()) {
            if (environment.value(name).isEmpty())
                environment.insert(name, value.trimmed());
        }
    }
    for (const QString &name : environment.keys()) {
        if ((name.startsWith("PIP_") || name.startsWith("UV_")) && !concernsNetwork(name))
            environment.remove(name);
    }
    environment.insert("PIP_CONFIG_FILE", "/dev/null");
    return environment;
}
