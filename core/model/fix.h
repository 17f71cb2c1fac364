#pragma once

#include "systemchange.h"

// A remedy that the assistant can apply. Whoever shows a finding carries its fix out, and then
// tries the failed step again.
struct Fix
{
    enum class Kind {
        Retry,
        FewerJobs,    // jobs
        ChangeSystem, // change, which has passed validate(): host packages, a group
        SetVariable,  // variable, value
        DropVariable, // variable
        ResetPackage  // discard its sources and its build folder
    };

    Kind kind = Kind::Retry;
    int jobs = 0;
    SystemChange change = {};
    QString variable = {};
    QString value = {};

    bool operator==(const Fix &other) const = default;
};
constexpr auto idsOf(Fix::Kind)
{
    return std::array{"retry",        "fewer-jobs",    "change-system",
                      "set-variable", "drop-variable", "reset-package"};
}

// Short enough for a button.
Text describe(const Fix &fix);
QJsonObject toJson(const Fix &fix);
