#pragma once

#include "core/base/enumids.h"
#include "core/base/json.h"

// Something that exists now, and that running a plan would take away.
struct PlannedChange
{
    enum class Kind {
        Replace,   // a package gives way to another version or build
        Overwrite, // a file that the user wrote or edited; it is backed up first
        Remove,    // a package goes
        Redirect,  // a project environment is pointed at this setup
    };

    Kind kind = Kind::Replace;
    QString what;   // a package's name, or a file's absolute path
    QString before; // a package's version, or a file's size and time
    QString after;  // the new version, or the package whose file takes the place

    bool operator==(const PlannedChange &other) const = default;
};

constexpr auto idsOf(PlannedChange::Kind)
{
    return std::array{"replace", "overwrite", "remove", "redirect"};
}

// It names the file as it is now, so that consent does not extend to a later edit.
PlannedChange overwritingOf(const QString &file, const QString &package);

Text describe(const PlannedChange &change);
QJsonObject toJson(const PlannedChange &change);
PlannedChange plannedChangeFromJson(const QJsonObject &json);
