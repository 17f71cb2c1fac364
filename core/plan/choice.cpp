#include "choice.h"

#include "core/base/lists.h"

bool Choice::lacksMemoryOn(const Machine &machine) const
{
    return stack.sizes.memoryMb && machine.memoryBytes
           && *machine.memoryBytes < *stack.sizes.memoryMb * Sizes::Megabyte;
}

QJsonObject toJson(const Choice &choice)
{
    const auto versionOf = [&](const QString &component, const QString &version) {
        return choice.components.contains(component) ? orNull(version) : QJsonValue();
    };
    QStringList addresses = mapped(choice.gpus, &Gpu::pci);
    addresses.removeAll(QString());
    return {{"stack", choice.stack.id},
            {"name", choice.stack.name.english()},
            {"route", toId(choice.stack.route)},
            {"rocm", choice.stack.rocm},
            {"pytorch", versionOf("torch", choice.release.torch)},
            {"torchvision", versionOf("torchvision", choice.release.torchvision)},
            {"torchaudio", versionOf("torchaudio", choice.release.torchaudio)},
            {"python", orNull(choice.python.version)},
            {"base", orNull(choice.base)},
            {"gpus", toJson(addresses)},
            {"targets", toJson(choice.targets)},
            {"code_targets", toJson(choice.codeTargets)},
            {"components", toJson(choice.components)},
            {"missing_components", toJson(choice.missingComponents)},
            {"env", toJson(choice.environment)},
            {"unset", toJson(choice.unsetVariables)},
            {"evidence", toId(choice.evidence)},
            {"reasons", toJson(english(choice.reasons))},
            {"download_bytes", orNull(choice.estimate.downloadBytes)},
            {"disk_bytes", orNull(choice.estimate.diskBytes)},
            {"seconds", orNull(choice.estimate.seconds)},
            {"findings", toJsonArray(choice.findings)}};
}

QJsonObject toJson(const Advice &advice)
{
    const auto rejectionJson = [](const Rejection &rejection) {
        return QJsonObject{{"stack", rejection.stack}, {"reason", rejection.reason.english()}};
    };
    return {{"recommended",
             advice.recommended ? QJsonValue(toJson(*advice.recommended)) : QJsonValue()},
            {"alternatives", toJsonArray(advice.alternatives)},
            {"rejected", toJsonArray(advice.rejected, rejectionJson)},
            {"findings", toJsonArray(advice.findings)}};
}
