#pragma once

#include "core/base/enumids.h"

enum class PackageManager { Apt, Dnf, Pacman, Zypper };
constexpr auto idsOf(PackageManager)
{
    return std::array{"apt", "dnf", "pacman", "zypper"};
}
