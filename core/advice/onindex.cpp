#include "onindex.h"

#include "core/base/lists.h"
#include "core/secrets/secretaddress.h"

namespace {

QList<IndexListing> answersFor(const Choice &choice, const Catalogue &catalogue,
                               const QString &mirror)
{
    if (choice.stack.index.isEmpty() || choice.stack.isPreview || !choice.hasPyTorch())
        return {};
    const QString index = mirror.isEmpty() ? choice.stack.index : withoutSecrets(mirror);
    return filtered(catalogue.listings, [&](const IndexListing &listing) {
        return listing.index == index && listing.isRecent()
               && (listing.target.isEmpty() || choice.targets.contains(listing.target));
    });
}

} // namespace

std::optional<TorchRelease> asOnIndex(TorchRelease release, const Choice &choice,
                                      const Catalogue &catalogue, const QString &mirror)
{
    for (const IndexListing &listing : answersFor(choice, catalogue, mirror)) {
        const ListedRelease *listed = listing.release(choice.stack.rocm, release.torch);
        // A release can appear before its companions.
        const auto isLacking = [&](const QString &id) {
            return catalogue.component(id)->isCompanion && !listed->companions.contains(id);
        };
        if (!listed || std::ranges::any_of(choice.components, isLacking))
            return std::nullopt;
        release.python = release.python.intersected(listed->python);
    }
    return release;
}

std::optional<qint64> bytesOnIndex(const Choice &choice, const Catalogue &catalogue,
                                   const QString &mirror)
{
    QMap<QString, qint64> bytes;
    for (const IndexListing &listing : answersFor(choice, catalogue, mirror)) {
        const ListedRelease *listed = listing.release(choice.stack.rocm, choice.release.torch);
        if (!listed || listed->bytes.isEmpty())
            return std::nullopt;
        bytes.insert(listed->bytes);
    }
    for (const Component &component : catalogue.components) {
        if (component.isCompanion && !choice.components.contains(component.id))
            bytes.remove(component.id);
    }
    return bytes.isEmpty() ? std::nullopt
                           : std::optional(std::accumulate(bytes.begin(), bytes.end(), qint64(0)));
}
