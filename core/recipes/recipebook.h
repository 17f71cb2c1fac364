#pragma once

#include "recipe.h"

// The shipped add-ons and the shipped recipes of one stack, under those that the user has added.
class RecipeBook
{
public:
    // A recipe replaces one of the same name from an earlier folder.
    static Result<RecipeBook> load(const QString &shippedSet, const QStringList &folders = {});

    QStringList names() const { return m_recipes.keys(); }
    const Recipe *find(const QString &name) const;

    // Puts a recipe that does nothing under each name, for what a base supplies.
    void addPlaceholders(const QStringList &names);

private:
    Result<> addSet(const QString &name);
    Result<> addFolder(const QString &folder, bool isShipped);
    void forget(const QStringList &absent);

    QMap<QString, Recipe> m_recipes;
};
