#include "component.h"

bool Offer::isFor(const Stack &stack) const
{
    const bool isNamed = stacks.contains(stack.id) || route == stack.route
                         || (channel.isEmpty() ? !addOn.isEmpty() : channel == stack.channel);
    const auto suits = [this](const TorchRelease &release) {
        return release.torch.isEmpty() || torch.contains(leadingVersion(release.torch));
    };
    return isNamed && rocm.contains(leadingVersion(stack.rocm))
           && (stack.releases.isEmpty() || std::ranges::any_of(stack.releases, suits));
}
