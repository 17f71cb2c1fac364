#pragma once

#include "core/apps/applist.h"

class QWidget;

void showApplicationCheck(QWidget *parent, const AppEntry &application);
