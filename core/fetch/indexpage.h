#pragma once

#include "core/catalogue/indexlisting.h"

#include <QUrl>

// A wheel for x86-64 Linux, as a project's page on a package index lists it.
struct ListedWheel
{
    QUrl url;
    QString version;
    int pythonMinor = 0; // zero if it suits any
};
using IndexPages = QMap<QString, QList<ListedWheel>>; // by project

QList<ListedWheel> wheelsOnPage(const QString &html, const QUrl &page);
// Those of torch that have a wheel in the device package's project too, if one is named.
QList<ListedRelease> releasesOn(const IndexPages &pages, const QString &deviceProject,
                                const QStringList &companions);
// The project's last wheel that belongs to the release; null if it has none.
const ListedWheel *wheelOf(const ListedRelease &release, const QString &project,
                           const IndexPages &pages);
