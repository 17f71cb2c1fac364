#pragma once

#include "core/apps/applist.h"

class QWidget;

void showApplicationLog(QWidget *parent, const AppEntry &application);
