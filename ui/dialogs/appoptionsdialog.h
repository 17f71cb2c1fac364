#pragma once

#include "core/apps/applist.h"

class QWidget;

void showApplicationOptions(QWidget *parent, const AppEntry &application,
                            const std::function<void()> &onSaved);
