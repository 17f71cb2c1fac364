#pragma once

#include "catalogue.h"

struct ActiveCatalogue
{
    Catalogue catalogue;
    QString text;
    bool isBuiltIn = true;
    Findings findings; // why a loaded catalogue is not in use
};

QString builtInCatalogueText();
const Catalogue &builtInCatalogue();

// The catalogue that the user loaded, unless it is damaged or older than the built-in one. It
// has taken in the releases that indexes were found to have.
ActiveCatalogue activeCatalogue();
// Whether the catalogue, or an index that was asked, has fallen behind.
Findings ageFindings(const Catalogue &catalogue, const QDate &today = QDate::currentDate());

// A catalogue that has been checked and awaits the user's consent.
struct CatalogueUpdate
{
    QString text;
    QDate date;
    QStringList added; // commands, addresses, packages and variables
    QStringList removed;
};

Result<CatalogueUpdate> prepareCatalogueUpdate(const QByteArray &contents, const QString &origin,
                                               const Catalogue &current);
Result<> applyCatalogueUpdate(const CatalogueUpdate &update);
Result<> resetCatalogue();
