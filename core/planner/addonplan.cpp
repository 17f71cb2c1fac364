#include "addonplan.h"

#include "core/base/lists.h"
#include "core/catalogue/addons.h"
#include "core/plan/recipeplan.h"
#include "requestrules.h"

namespace {

Result<> checkBaseSuits(const QString &recipe, const RecipeBook &book, const PlanInput &input)
{
    const BaseNeeds needs = baseNeedsOf({recipe}, book, input.catalogue);
    QStringList lacking = without(needs.components, input.choice.components);
    if (needs.python && !routeOf(input.choice.stack).can(Capability::ChoosePython))
        lacking.append(QString(PythonPackage));
    if (lacking.isEmpty())
        return {};
    return badInput(Text::tr("%1 needs %2, which %3 does not have for this GPU.")
                        .arg(recipe, lacking.join(", "), input.choice.stack.id));
}

// The names under which recipes ask for what this base has.
QStringList suppliedNames(const RecipeBook &book, const PlanInput &input)
{
    QStringList names{QString(PythonPackage)};
    for (const QString &id :
         without(input.choice.components, addOnsOf(input.choice, input.catalogue))) {
        if (const Component *component = input.catalogue.component(id))
            names += component->standsFor + QStringList{id};
    }
    return filtered(names, [&](const QString &name) {
        const Recipe *recipe = book.find(name);
        return !recipe || recipe->isShipped;
    });
}

// The base itself, and those of its components that the recipe needs.
QStringList baseStepsFor(const QString &recipe, const Plan &plan, const RecipeBook &book,
                         const Catalogue &catalogue)
{
    QStringList components = baseNeedsOf({recipe}, book, catalogue).components;
    if (const Component *own = catalogue.component(recipe))
        components += own->needs;
    const auto isNeeded = [&](const PlannedPackage &step) {
        return !step.isOptional || components.contains(step.name);
    };
    return mapped(filtered(plan.packages, isNeeded), &PlannedPackage::name);
}

} // namespace

Result<> addAddOnPackages(Plan &plan, const PlanInput &input)
{
    const QStringList wanted =
        united(addOnsOf(input.choice, input.catalogue), input.request.addOns);
    if (wanted.isEmpty() && input.request.localSources.isEmpty())
        return {};
    const Result<RecipeBook> book = recipesFor(input.request, input.catalogue);
    RETURN_ON_ERROR(book);
    for (const QString &recipe : input.request.addOns)
        RETURN_ON_ERROR(checkBaseSuits(recipe, *book, input));

    const QStringList supplied = suppliedNames(*book, input);
    RecipeBook onBase = *book;
    onBase.addPlaceholders(supplied);
    Result<Selection> selection = selectRecipes(onBase, supplied + wanted, input.choice.targets);
    RETURN_ON_ERROR(selection);
    fillIn(*selection, knownValues(input.choice, input.choice.stack.rocm));
    selection->recipes.removeIf(
        [&](const Recipe &recipe) { return supplied.contains(recipe.name); });
    for (SelectedRecipe &recipe : selection->recipes) {
        if (findBy(plan.packages, &PlannedPackage::name, recipe.name))
            return badInput(Text::tr("A recipe cannot be called “%1”.").arg(recipe.name));
        recipe.needs = baseStepsFor(recipe.name, plan, *book, input.catalogue)
                       + without(recipe.needs, supplied);
        recipe.isOptional = true;
    }
    RETURN_ON_ERROR(useLocalFiles(*selection, input.request.localSources));
    return addRecipePackages(plan, *selection);
}
