#pragma once

#include "core/catalogue/catalogue.h"
#include "core/checks/installundertest.h"

class QWidget;

// Says what it would try, tries it when asked, and offers to save what helps.
void offerWorkaroundSearch(QWidget *parent, const Catalogue &catalogue,
                           const InstallUnderTest &install, const std::function<void()> &onSaved);
