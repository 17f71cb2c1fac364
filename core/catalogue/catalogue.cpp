#include "catalogue.h"

#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/model/targetname.h"
#include "core/recipes/recipe.h"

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
