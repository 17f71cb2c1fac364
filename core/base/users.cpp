#include "users.h"

#include <pwd.h>
#include <vector>

QString nameOfUser(uint userId)
{
    passwd entry = {};
    passwd *found = nullptr;
    std::vector<char> buffer(64 << 10);
    ::getpwuid_r(userId, &entry, buffer.data(), buffer.size(), &found);
    return found ? QString::fromLocal8Bit(entry.pw_name) : QString();
}
