#pragma once

#include "core/base/json.h"

#include <QSet>

// Reads the packages of a Python environment from their metadata, without starting its Python.

constexpr qint64 MaxRecordBytes = 64 << 20;

struct Requirement
{
    QString name;
    QStringList extras;
    QString forExtra; // empty if it always applies
};
Requirement parseRequirement(const QString &text);

struct InstalledWheel
{
    QString name; // in lower case, with hyphens
    QString version;
    QString folder; // its .dist-info, relative to the root that was searched
    QList<Requirement> needs;
};

// `environment` is empty, or a folder below the root with a slash behind it.
QList<InstalledWheel> wheelsIn(const QString &root, const QString &environment = {});
// The address or file that it was installed from; empty if it came from an index.
QString originOf(const QString &root, const InstalledWheel &wheel);
QSet<QString> withAllTheyNeed(QList<Requirement> open, const QList<InstalledWheel> &installed);

// What a new environment comes with.
QStringList seedPackages();
// Empty if it cannot be read. For other programs' files, which have no schema number.
QJsonObject readJsonObject(const QString &path);
