#pragma once

#include "core/planner/planner.h"

class QWidget;

// Lets the user tick the components and add-ons that a setup is to have.
void chooseComponents(QWidget *parent, const Setup &setup, const Catalogue &catalogue,
                      const std::function<void(const Goal::Change &)> &onChosen);
