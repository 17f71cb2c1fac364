#include "indexlisting.h"

#include "core/base/lists.h"
#include "core/base/locations.h"

#include <QRegularExpression>

namespace {

QString listingsFile()
{
    return Locations::state() + "/releases.json";
}

QJsonObject releaseJson(const ListedRelease &release)
{
    QJsonObject bytes;
    for (const auto &[project, count] : release.bytes.asKeyValueRange())
        bytes.insert(project, count);
    return {{"rocm", release.rocm},
            {"torch", release.torch},
            {"companions", toJson(release.companions)},
            {"python", release.python.toSpecifier()},
            {"bytes", bytes}};
}

ListedRelease releaseFromJson(const QJsonObject &json)
{
    ListedRelease release{json["rocm"].toString(), json["torch"].toString(),
                          toStringList(json["companions"]),
                          VersionRange::parse(json["python"].toString().replace(u',', u' '))
                              .value_or(VersionRange())};
    for (const QString &project : json["bytes"].toObject().keys())
        release.bytes.insert(project, json["bytes"][project].toInteger());
    return release;
}

QJsonObject listingJson(const IndexListing &listing)
{
    return {{"index", listing.index},
            {"channel", listing.channel},
            {"target", orNull(listing.target)},
            {"asked", listing.asked.toString(Qt::ISODate)},
            {"newest_since", listing.newestSince.toString(Qt::ISODate)},
            {"releases", toJsonArray(listing.releases, releaseJson)}};
}

IndexListing listingFromJson(const QJsonObject &json)
{
    static const QRegularExpression number(R"(\A\d+(\.\d+)+\z)");
    const auto isSound = [](const ListedRelease &release) {
        return release.rocm.contains(number) && release.torch.contains(number);
    };
    return {json["index"].toString(),
            json["channel"].toString(),
            json["target"].toString(),
            QDate::fromString(json["asked"].toString(), Qt::ISODate),
            QDate::fromString(json["newest_since"].toString(), Qt::ISODate),
            filtered(fromJsonArray(json["releases"], releaseFromJson), isSound)};
}

} // namespace

const ListedRelease *IndexListing::release(const QString &rocm, const QString &torch) const
{
    const auto isIt = [&](const ListedRelease &other) {
        return other.rocm == rocm && other.torch == torch;
    };
    return findBy(releases, isIt, true);
}

bool IndexListing::isRecent() const
{
    constexpr int Days = 14;
    return asked.addDays(Days) >= QDate::currentDate();
}

QList<IndexListing> loadIndexListings()
{
    return fromJsonArray(loadJson(listingsFile()).value_or(QJsonObject()).value("listings"),
                         listingFromJson);
}

Result<> rememberIndexListings(const QList<IndexListing> &listings)
{
    QList<IndexListing> all = loadIndexListings();
    for (IndexListing listing : listings) {
        const auto isSame = [&](const IndexListing &other) {
            return other.index == listing.index && other.target == listing.target;
        };
        // Without dates from the server, the day on which we first saw the release counts.
        const IndexListing *earlier = findBy(all, isSame, true);
        if (earlier && earlier->releases.value(0).rocm == listing.releases.value(0).rocm
            && earlier->newestSince.isValid())
            listing.newestSince = std::min(listing.newestSince, earlier->newestSince);
        all.removeIf(isSame);
        all.append(listing);
    }
    return saveJson(listingsFile(), {{"listings", toJsonArray(all, listingJson)}});
}
