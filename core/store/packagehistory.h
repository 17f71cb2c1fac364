#pragma once

#include "manifest.h"
#include "setup.h"

#include <QDateTime>

// A state that a prefix has been in.
struct HistoryPoint
{
    int number = 0; // from one; it never changes
    QDateTime time;
    Text change; // what led to it
    bool endsAnInstall = false;
    QMap<QString, Manifest> packages; // without their files
    std::optional<Setup> setup;       // as the last install up to here left it
};

// Every change that builds have made to a prefix. It is kept outside the prefix, and only ever
// appended to.
class PackageHistory
{
public:
    explicit PackageHistory(const QString &prefix);

    // A manifest without a key stands for a package that was removed.
    Result<> add(const Manifest &manifest) const;
    Result<> add(const Setup &finished) const;
    // Oldest first. Entries that changed nothing, such as repairs, are not points.
    QList<HistoryPoint> points() const;

private:
    Result<> append(QJsonObject entry) const;

    QString m_file;
};

Text describe(const HistoryPoint &point);
QJsonObject toJson(const HistoryPoint &point);
