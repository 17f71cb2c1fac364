#pragma once

#include "parts.h"

#include "core/machine/machine.h"

class Page;
class WizardState;

// Says what is wrong with an environment of the user's, and offers to fix it.
Card *makeEnvironmentCard(Page &page, const WizardState &wizard, const Installation &torch);
QPushButton *makeFixButton(Page &page, const WizardState &wizard, const QString &environment);
