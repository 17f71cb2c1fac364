#include "route.h"

const Offer *offerFor(const Catalogue &catalogue, const QString &component, const Stack &stack,
                      const QStringList &targets)
{
    const Offer *offer = catalogue.offer(component, stack, targets);
    if (!offer)
        return nullptr;
    const Route &route = routeOf(stack);
    if (offer->addOn.isEmpty())
        return route.covers(stack, *offer, targets) ? offer : nullptr;
    const bool suits = route.can(Capability::TakeAddOns)
                       && (!offer->needsPython || route.can(Capability::ChoosePython));
    return suits ? offer : nullptr;
}

QStringList addOnsOf(const Choice &choice, const Catalogue &catalogue)
{
    QStringList recipes;
    for (const QString &id : choice.components) {
        const Offer *offer = catalogue.offer(id, choice.stack, choice.targets);
        if (offer && !offer->addOn.isEmpty())
            recipes.append(offer->addOn);
    }
    return recipes;
}

Objection requireX86(const Machine &machine)
{
    const QString &architecture = machine.cpu.architecture;
    if (architecture.isEmpty() || architecture == "x86_64")
        return {};
    return Text::tr("It exists for x86-64 processors only.");
}
