#pragma once

#include <QWidget>

class WizardState;

// Writes the chosen install as a Containerfile, and shows how to build and run it.
void exportAndShowContainer(QWidget *parent, const WizardState &wizard, const QString &folder);
