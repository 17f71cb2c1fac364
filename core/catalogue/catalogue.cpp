#include "catalogue.h"

#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/model/targetname.h"
#include "core/recipes/recipe.h"
#include <QRegularExpression>

Text describe(GpuKind kind)
{
    return kind == GpuKind::Apu ? Text::tr("built into the processor") : Text::tr("graphics card");
}

const Target *Catalogue::target(const QString &name) const
{
    return findBy(targets, &Target::name, name);
}

const Stack *Catalogue::stack(const QString &id) const
{
    return findBy(stacks, &Stack::id, id);
}

const Component *Catalogue::component(const QString &id) const
{
    return findBy(components, &Component::id, id);
}

const Offer *Catalogue::offer(const QString &componentId, const Stack &stack,
                              const QStringList &forTargets) const
{
    for (const Offer &offer : offers) {
        const auto serves = [&](const QString &name) {
            return offer.targets.isEmpty() || TargetSet{offer.targets}.contains(name);
        };
        if (offer.component == componentId && offer.isFor(stack)
            && std::ranges::all_of(forTargets, serves)) {
            return &offer;
        }
    }
    return nullptr;
}

const Stack *Catalogue::buildStack() const
{
    const auto found = std::ranges::find_if(stacks, [](const Stack &stack) {
        return !stack.recipes.isEmpty() && !stack.buildsOnInstalledRocm;
    });
    return found == stacks.end() ? nullptr : &*found;
}

void Catalogue::addStack(Stack stack)
{
    qsizetype place = stacks.size();
    for (qsizetype index = 0; index < stacks.size(); ++index) {
        if (stacks[index].channel != stack.channel)
            continue;
        place = index + 1;
        if (leadingVersion(stacks[index].rocm) < leadingVersion(stack.rocm)) {
            place = index;
            break;
        }
    }
    stacks.insert(place, std::move(stack));
}

QString Catalogue::stackIdFor(const QString &channel, const QString &rocm) const
{
    static const QRegularExpression number(R"([\d.]+\z)");
    const auto isIt = [&](const Stack &other) {
        return other.channel == channel && other.rocm == rocm;
    };
    if (const Stack *known = findBy(stacks, isIt, true))
        return known->id;
    const Stack *sibling = findBy(stacks, &Stack::channel, channel);
    if (!sibling || !findBy(channels, &Channel::id, channel))
        return {};
    // Named like its siblings, with the patch number only where that tells it from another.
    const QString stem = QString(sibling->id).remove(number);
    const QString shortId = stem + rocm.section(u'.', 0, 1);
    return stack(shortId) || leadingVersion(rocm).microVersion() > 0 ? stem + rocm : shortId;
}

void Catalogue::addRelease(const QString &channel, const QString &rocm, TorchRelease release,
                           const QStringList &forTargets)
{
    const QString id = stackIdFor(channel, rocm);
    if (id.isEmpty())
        return;
    if (!stack(id)) {
        Stack added = findBy(channels, &Channel::id, channel)->release(id, rocm);
        const auto isOlder = [&](const Stack &other) {
            return other.channel == channel && leadingVersion(other.rocm) < leadingVersion(rocm);
        };
        if (const Stack *older = findBy(stacks, isOlder, true))
            added.stepsDownTo = older->id;
        added.targets.clear();
        addStack(added);
    }
    Stack &taker = *std::ranges::find(stacks, id, &Stack::id);
    for (const QString &name : without(forTargets, taker.targets.keys() + taker.brokenTargets)) {
        taker.targets.insert(name, Evidence::Untested);
        taker.unlistedTargets.append(name);
    }
    if (release.python.minorVersions().isEmpty())
        release.python = taker.python;
    release.isUnlisted = true;
    if (!findBy(taker.releases, &TorchRelease::torch, release.torch))
        taker.releases.append(release);
}

void Catalogue::addListing(const IndexListing &listing)
{
    const Stack *newest = findBy(stacks, &Stack::channel, listing.channel);
    if (!newest)
        return;
    // A wheel that has the code for all GPUs does not say for which. Its forerunner's are assumed.
    const QStringList assumed = newest->targets.keys();
    for (const ListedRelease &found : listing.releases) {
        const bool isKnown = stack(stackIdFor(listing.channel, found.rocm));
        TorchRelease release{.torch = found.torch, .python = found.python};
        for (const QString &companion : found.companions)
            release.companions.insert(companion, {});
        addRelease(listing.channel, found.rocm, release,
                   !listing.target.isEmpty() ? QStringList{listing.target}
                   : isKnown                 ? QStringList()
                                             : assumed);
    }
    listings.append(listing);
}

QStringList Catalogue::defaultComponents() const
{
    return mapped(filtered(components, std::mem_fn(&Component::isDefault)), &Component::id);
}

QStringList Catalogue::targetNames() const
{
    return mapped(targets, &Target::name);
}

OverrideVerdict Catalogue::verdictOn(const QString &targetName, const QString &posesAs) const
{
    if (targetName == posesAs)
        return OverrideVerdict::Safe;
    for (const Override &entry : overrides) {
        if (entry.posesAs == posesAs && entry.targets.contains(targetName))
            return entry.verdict;
    }
    const auto majorOf = [](const QString &name) { return kfdNumberOf(name).value_or(0) / 10000; };
    return majorOf(targetName) == majorOf(posesAs) ? OverrideVerdict::Risky
                                                   : OverrideVerdict::Crashes;
}

Finding Catalogue::finding(const QString &key, const Placeholders &values,
                           const QList<Text> &evidence) const
{
    Q_ASSERT_X(findings.contains(key), "Catalogue::finding", qPrintable(key));
    Finding result = filledIn(findings.value(key), values);
    result.evidence = evidence;
    return result;
}

Finding filledIn(Finding finding, const Placeholders &values)
{
    Text command = finding.command;
    for (const auto &[name, value] : values) {
        finding.title = finding.title.with(name, value);
        finding.remedy = finding.remedy.with(name, value);
        command = command.with(name, shellQuoted(value.english()));
    }
    finding.command = command.english();
    return finding;
}
