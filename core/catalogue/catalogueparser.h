#pragma once

#include "catalogue.h"

// Checks every entry and every reference between entries.
Result<Catalogue> parseCatalogue(const QString &text, const QString &fileName);
