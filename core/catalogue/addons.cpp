#include "addons.h"

#include "core/base/lists.h"
#include "core/recipes/application.h"

namespace {

// A recipe of the user's is built, even where it has the name of something in the base.
const Component *componentFor(const QString &name, const RecipeBook &book,
                              const Catalogue &catalogue)
{
    if (const Recipe *recipe = book.find(name); recipe && !recipe->isShipped && !recipe->addOn)
        return nullptr;
    const auto found = std::ranges::find_if(catalogue.components, [&](const Component &component) {
        return component.id == name || component.standsFor.contains(name);
    });
    return found == catalogue.components.end() ? nullptr : &*found;
}

QStringList needsOf(const Recipe &recipe)
{
    QStringList needs = recipe.needs;
    if (recipe.system == BuildSystem::Hip)
        needs.append("hip");
    if (recipe.isPythonPackage())
        needs.append(QString(PythonPackage));
    return needs;
}

} // namespace

BaseNeeds baseNeedsOf(const QStringList &recipes, const RecipeBook &book,
                      const Catalogue &catalogue)
{
    BaseNeeds needs;
    QSet<QString> seen;
    for (QStringList open = recipes; !open.isEmpty();) {
        const QString name = open.takeFirst();
        if (seen.contains(name))
            continue;
        seen.insert(name);
        if (const Component *component = componentFor(name, book, catalogue))
            needs.components = united(needs.components, {component->id});
        else if (name == PythonPackage)
            needs.python = true;
        else if (const Recipe *recipe = book.find(name))
            open += needsOf(*recipe);
    }
    return needs;
}

Catalogue withAddOns(Catalogue catalogue, const RecipeBook &book)
{
    const QStringList names = filtered(
        book.names(), [&](const QString &name) { return book.find(name)->addOn.has_value(); });
    // All of them first, since one can need another.
    for (const QString &name : names) {
        if (!catalogue.component(name))
            catalogue.components.append({name, Text::fromData(book.find(name)->title)});
    }
    for (const QString &name : names) {
        const Recipe &recipe = *book.find(name);
        const BaseNeeds needs = baseNeedsOf(needsOf(recipe), book, catalogue);
        Component &component = *std::ranges::find(catalogue.components, name, &Component::id);
        component.needs = united(component.needs, needs.components);
        if (recipe.isApplication())
            component.purpose = applicationFromJson(recipe.applicationJson()).summary;
        catalogue.offers.removeIf([&](const Offer &offer) { return offer.addOn == name; });
        catalogue.offers.append({.component = name,
                                 .channel = recipe.addOn->channel,
                                 .rocm = recipe.addOn->rocm,
                                 .targets = recipe.addOn->targets,
                                 .python = recipe.addOn->python,
                                 .torch = recipe.addOn->torch,
                                 .addOn = name,
                                 .needsPython = needs.python,
                                 .requirements = recipe.requirements});
    }
    return catalogue;
}
