#pragma once

#include "allchecks.h"

// What a verdict does not cover. Skipped checks are not among it: they have results of their own.
struct LeftOut
{
    enum class Reason { NotChosen, NotInstalled, NotForRocm, NotUsed, NeedsTwoGpus, Unfinished };

    Reason reason;
    QStringList checks;
    Text summary;
};
constexpr auto idsOf(LeftOut::Reason)
{
    return std::array{"not-chosen", "not-installed",  "not-for-rocm",
                      "not-used",   "needs-two-gpus", "unfinished-setup"};
}

QList<LeftOut> leftOutOf(const InstallUnderTest &install, const CheckSelection &selection,
                         const CheckResults &results);
QJsonObject toJson(const LeftOut &leftOut);
