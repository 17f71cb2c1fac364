#include "outofresources.h"

#include "core/base/diskspace.h"
#include "core/base/lists.h"
#include "core/catalogue/cataloguestore.h"
#include "core/diagnose/diagnose.h"

#include <QDir>

namespace {

constexpr char DiskFullCode[] = "disk-full";
// Some tools hide the cause, and delete what they had written: the venv module does both.
constexpr qint64 SuspiciouslyFewBytes = 32 << 20;

} // namespace

Error explainIfOutOfResources(const Error &error, const QString &logFile, const QStringList &places)
{
    const Catalogue catalogue = activeCatalogue().catalogue;
    const QString cause = diagnoseFailure(error, logFile, catalogue).first().id;
    const QStringList full =
        filtered(places + QStringList{QDir::tempPath()}, [&](const QString &at) {
            return cause == "unknown" ? isDiskFull(at, SuspiciouslyFewBytes) : isDiskFull(at);
        });
    const QStringList evidence = error.evidence + QStringList{error.message.english()};
    // On a full disk the last lines never reached the log.
    if (cause == DiskFullCode || error.code == DiskFullCode || !full.isEmpty()
        || findBy(diagnoseFailure(error, {}, catalogue), &Finding::id, DiskFullCode)) {
        return {DiskFullCode, Text::tr("The disk is full. Free some space, and then resume."),
                evidence + mapped(full.mid(0, 1), [](const QString &place) -> QString {
                    return place + ": No space left on device";
                })};
    }
    if (cause == OutOfMemoryCode)
        return {cause, Text::tr("It ran out of memory."), evidence};
    return error;
}
