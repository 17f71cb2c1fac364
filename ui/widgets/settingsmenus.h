#pragma once

#include <functional>

class QPushButton;

// Links with a menu each. A choice takes effect at once, and is saved.
QPushButton *makeAppearanceMenu();
QPushButton *makeLanguageMenu();
QPushButton *makeReleasesMenu(const std::function<void()> &onChange);
