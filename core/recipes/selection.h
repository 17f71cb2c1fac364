#pragma once

#include "recipebook.h"

// A recipe as one install has it: its rules are applied, and its needs name all that it waits for.
struct SelectedRecipe : Recipe
{
    QStringList targets; // those that it is built for
    bool isStandIn = false;
    bool isChangedForTargets = false; // so a ready-made one will not do
    bool isOptional = false;
};

struct Selection
{
    QList<SelectedRecipe> recipes; // each after its needs
    QStringList wanted;
    QStringList taken; // from a ready-made ROCm, and so not among the recipes
    QList<Text> notes; // what the targets have to do without

    bool contains(const QString &name) const; // built or taken
    // The named recipes and all that they need.
    QStringList namesBelow(const QStringList &names) const;
};

// The wanted recipes and all that they need. Fails if one of them serves none of the targets.
Result<Selection> selectRecipes(const RecipeBook &book, const QStringList &wanted,
                                const QStringList &targets);

// Fills in the variables that are known before a run: the given ones, and those of the selection.
void fillIn(Selection &selection, const StringMap &values);
