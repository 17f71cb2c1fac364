#pragma once

#include <QString>

// Empty if there is no such account.
QString nameOfUser(uint userId);
