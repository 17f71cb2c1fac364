#pragma once

#include <QString>

// An interpreter on the machine.
struct Python
{
    QString path;
    QString version; // "3.12"
    bool hasVenv = false;
};
