#pragma once

#include <QFile>

#include <filesystem>

inline std::filesystem::path nativePath(const QString &path)
{
    return QFile::encodeName(path).toStdString();
}
