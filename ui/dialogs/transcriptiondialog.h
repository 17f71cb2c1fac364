#pragma once

#include "core/apps/applist.h"

class QWidget;

// Asks for an audio file, and shows its text.
void showTranscription(QWidget *parent, const AppEntry &application);
