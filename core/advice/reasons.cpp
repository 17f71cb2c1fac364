#include "reasons.h"

#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/plan/estimates.h"

namespace {

Text codeReason(const Choice &choice, const Catalogue &catalogue)
{
    QStringList labels = mapped(choice.gpus, &Gpu::label);
    labels.removeDuplicates();
    const QString gpus = labels.join(", ");
    if (!choice.base.isEmpty()) {
        return Text::tr("It uses the ROCm in %1, and compiles only what that lacks for %2.")
            .arg(choice.base, gpus);
    }
    if (choice.stack.route == Route::Source)
        return Text::tr("It is compiled on this machine, for %1.").arg(gpus);
    if (choice.usesOverride()) {
        return Text::tr("%1 runs its code for %2, which has the same instructions.")
            .arg(gpus, choice.codeTargets.join(", "));
    }
    const auto isKnown = [&](const QString &target) { return catalogue.target(target); };
    if (!std::ranges::all_of(choice.targets, isKnown)) {
        return Text::tr("New GPUs appear here first. If there is no package for %1 yet, the "
                        "install stops and says so.")
            .arg(gpus);
    }
    return Text::tr("It has ready-made code for %1, so no override is needed.").arg(gpus);
}

Text routeReason(const Choice &choice, const Machine &machine)
{
    switch (choice.stack.route) {
    case Route::Wheels:
        if (choice.stack.isPreview)
            return Text::tr("It changes every night, and nobody tests it on every GPU.");
        if (choice.python.path.isEmpty())
            return Text::tr("It brings all of ROCm into one folder, with nothing to compile.");
        return Text::tr("It brings all of ROCm into one folder, and works with your Python %1.")
            .arg(choice.python.version);
    case Route::System:
        return Text::tr("%1 keeps it up to date, for all users.").arg(machine.distribution.name);
    case Route::Source:
        if (!machine.memoryBytes)
            return Text::tr("It needs no ready-made ROCm package.");
        return Text::tr("Your processor and %1 of memory allow %2 jobs at once.")
            .arg(formatBytes(*machine.memoryBytes), defaultJobs(machine));
    case Route::Container:
        break;
    }
    return Text::tr("It is made by a third party, not by AMD, and runs in Docker or Podman.");
}

} // namespace

QList<Text> reasonsFor(const Choice &choice, const Catalogue &catalogue, const Machine &machine)
{
    QList<Text> reasons{codeReason(choice, catalogue), routeReason(choice, machine)};
    if (choice.environment.contains("ROCR_VISIBLE_DEVICES")) {
        for (const Gpu &gpu : machine.gpus) {
            if (gpu.runtimeIndex && !findBy(choice.gpus, &Gpu::pci, gpu.pci))
                reasons.append(Text::tr("%1 is hidden from your programs.").arg(gpu.label()));
        }
    }
    return reasons;
}
