#pragma once

#include "enumids.h"
#include "result.h"

enum class Appearance { System, Light, Dark };
constexpr auto idsOf(Appearance)
{
    return std::array{"system", "light", "dark"};
}

struct Settings
{
    Appearance appearance = Appearance::System;
    QString language = {}; // empty for the desktop's
    bool looksForReleases = true;
};

// With the default for whatever is missing or cannot be used.
Settings loadSettings();
// What is wrong with the file, if there is one.
Result<> checkSettings();
// A file that has something wrong with it is set aside first.
Result<> saveSettings(const Settings &settings);
