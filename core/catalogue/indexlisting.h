#pragma once

#include "stack.h"

#include <QDate>

struct ListedRelease
{
    QString rocm;
    QString torch;
    QStringList companions = {}; // the components that have a wheel for the same ROCm
    VersionRange python = {};
    QMap<QString, qint64> bytes = {}; // by project; known for the releases that are likely choices

    bool operator==(const ListedRelease &other) const = default;
};

// What an index had for one GPU target, on the day that it was asked.
struct IndexListing
{
    QString index; // with its secrets masked
    QString channel;
    QString target; // empty where a wheel has the code for all
    QDate asked = {};
    QDate newestSince = {};
    QList<ListedRelease> releases = {}; // the newest first

    const ListedRelease *release(const QString &rocm, const QString &torch) const;
    // An older answer still shows what exists, but no longer what does not.
    bool isRecent() const;
    bool operator==(const IndexListing &other) const = default;
};

// A damaged file reads as no answers, since asking again brings them back.
QList<IndexListing> loadIndexListings();
// They take the place of earlier answers from the same index, for the same target.
Result<> rememberIndexListings(const QList<IndexListing> &listings);
