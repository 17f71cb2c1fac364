#pragma once

#include "planner.h"

// A request with all that it implies, and the advice's answer to it.
struct AdvisedRequest
{
    Catalogue catalogue; // with the request's own add-ons
    Request request;
    Choice choice;
    Findings findings;
};
Result<AdvisedRequest> adviseOn(Request request, const Catalogue &catalogue,
                                const Machine &machine);

// A base and its add-ons. Into an earlier setup, it adds to what is there.
// A setup that is there already keeps its components, apart from those that the change removes.
Result<Proposal> planInstall(const Request &request, const Catalogue &catalogue,
                             const Machine &machine,
                             const std::optional<Goal::Change> &change = {});

// As a setup keeps it: with absolute paths, and without passwords.
Request storedForm(Request request);
