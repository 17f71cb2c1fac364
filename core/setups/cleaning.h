#pragma once

#include "core/base/enumids.h"
#include "core/base/json.h"

// Freeing the cache. Its folder may be a link to one that holds other things, so only what has
// the names and contents that we give is ever counted or deleted. All of this blocks.

struct CachePart
{
    enum class Kind {
        Downloads,
        Leftovers, // of setups that are gone, and of imports that were cut short
        Archives,  // what a setup is repaired and rolled back from; of an import, the only copy
        UnfinishedBuild, // with its downloads
    };

    Kind kind = Kind::Downloads;
    QString prefix; // of the setup that needs it, if one does
    QStringList paths = {};
    qint64 bytes = 0;

    bool isNeeded() const { return !prefix.isEmpty(); }
};

constexpr auto idsOf(CachePart::Kind)
{
    return std::array{"downloads", "leftovers", "archives", "unfinished-build"};
}

Text describe(const CachePart &part);
QJsonObject toJson(const CachePart &part);

qint64 cacheBytes();
QList<CachePart> cacheParts();
// Leaves what a setup has come to need since the parts were listed.
Result<> removeFromCache(const QList<CachePart> &parts);
