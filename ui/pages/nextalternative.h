#pragma once

#include "page.h"

#include "core/store/setup.h"

// Offers to review the next stack in place of one that failed. Null if there is none.
Card *makeNextAlternativeCard(Page &page, WizardState &wizard, const Setup &failed);
