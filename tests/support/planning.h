#pragma once

#include "core/catalogue/cataloguestore.h"
#include "core/planner/planner.h"

inline Result<Plan> planOf(const Request &request, const Machine &machine = {},
                           const Catalogue &catalogue = builtInCatalogue())
{
    return propose(Goal::Install{request}, catalogue, machine).map([](const Proposal &proposal) {
        return proposal.plan;
    });
}
