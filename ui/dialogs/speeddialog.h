#pragma once

#include "core/catalogue/catalogue.h"
#include "core/checks/installundertest.h"

class QWidget;

// Measures at once; closing it stops that.
void showSpeedTest(QWidget *parent, const Catalogue &catalogue, const InstallUnderTest &install);
