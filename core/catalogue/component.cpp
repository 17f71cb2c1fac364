#include "component.h"

bool Offer::isFor(const Stack &stack) const
{
    const bool isNamed = stacks.contains(stack.id) || route == stack.route
                         || (channel.isEmpty() ? !addOn.isEmpty() : channel == stack.channel);
    return isNamed && rocm.contains(leadingVersion(stack.rocm));
}
