#pragma once

#include "catalogue.h"
#include "core/base/fields.h"

// Reads the tables "component", "sizes", "channel", "stack" and "offer". The targets and the
// distributions must be in the catalogue already.
void readStacksAndComponents(const Fields &root, Catalogue &catalogue);

QStringList routeIds();
