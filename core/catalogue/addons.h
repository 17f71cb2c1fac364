#pragma once

#include "catalogue.h"
#include "core/recipes/recipebook.h"

// An add-on is a recipe that goes on top of a base. It names its needs as any recipe does. A base
// that is built meets them with recipes, and any other with its components and its Python.

struct BaseNeeds
{
    QStringList components;
    bool python = false;
};
// Of these recipes, and of those below them that would be built too.
BaseNeeds baseNeedsOf(const QStringList &recipes, const RecipeBook &book,
                      const Catalogue &catalogue);

// With a component and an offer for each of the book's recipes that declares itself an add-on.
Catalogue withAddOns(Catalogue catalogue, const RecipeBook &book);
