#include "locations.h"

#include <QCoreApplication>
#include <QDir>

namespace {

// QStandardPaths knows no state folder before Qt 6.7.
QString xdgFolder(const char *variable, const QString &belowHome)
{
    const QString base = qEnvironmentVariable(variable);
    return QDir::cleanPath((base.startsWith(u'/') ? base : QDir::home().filePath(belowHome))
                           + "/rocm-assistant");
}

} // namespace

QString Locations::config()
{
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

QString Locations::data()
{
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

QString Locations::state()
{
    return xdgFolder("XDG_STATE_HOME", ".local/state");
}

QString Locations::cache()
{
    return xdgFolder("XDG_CACHE_HOME", ".cache");
}

// The build tree has the layout of an installed one.
QString Locations::helper(const QString &name)
{
    const QDir here(QCoreApplication::applicationDirPath());
    const QString fileName = "rocm-assistant-" + name;
    if (here.exists(fileName))
        return here.filePath(fileName);
    return QDir::cleanPath(here.filePath(HELPERS_FROM_BIN "/" + fileName));
}

QString Locations::commandLineProgram()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath()
                           + "/" BIN_FROM_HELPERS "/rocm-assistant");
}
