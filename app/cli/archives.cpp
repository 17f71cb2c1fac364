#include "archives.h"

#include "console.h"
#include "core/base/files.h"
#include "core/base/words.h"
#include "core/setups/exporting.h"
#include "core/store/packagehistory.h"
#include "review.h"

#include <QFileInfo>

Result<ExitStatus> showHistory(const QCommandLineParser &parser, const QString &prefix)
{
    const QList<HistoryPoint> points = PackageHistory(prefix).points();
    if (parser.isSet("json")) {
        Console::json({{"prefix", prefix}, {"points", toJsonArray(points)}});
        return Success;
    }
    for (const HistoryPoint &point : points)
        Console::line(describe(point).translated(),
                      point.endsAnInstall ? Console::Style::Bold : Console::Style::Plain);
    Console::line(points.isEmpty()
                      ? tr("%1 has no history: only builds from source have one.").arg(prefix)
                      : tr("“setups rollback --to NUMBER” returns to a point, with no compiling."),
                  Console::Style::Dim);
    return Success;
}

Result<ExitStatus> rollBackToPoint(const QCommandLineParser &parser, const QString &prefix)
{
    const Result<std::optional<int>> point =
        readNumber(parser, "to", 1, std::numeric_limits<int>::max());
    RETURN_ON_ERROR(point);
    return reviewAndRun(parser, Goal::RollBack{prefix, **point});
}

Result<ExitStatus> saveExport(const QCommandLineParser &parser, const QString &prefix,
                              const QString &file)
{
    const QString path = absoluteUserPath(file);
    const Result<Setup> setup = loadSetup(prefix);
    RETURN_ON_ERROR(setup);
    const ExistingFile existing =
        QFileInfo::exists(path) ? ExistingFile::BackedUp : ExistingFile::Refused;
    const Result<bool> agreed = mayReplace(parser, path);
    RETURN_ON_ERROR(agreed);
    if (!*agreed)
        return Failure;
    const Result<QString> kept = exportSetup(*setup, path, existing);
    RETURN_ON_ERROR(kept);
    const qint64 bytes = QFileInfo(path).size();
    if (parser.isSet("json")) {
        Console::json({{"file", path}, {"bytes", bytes}, {"backup", orNull(*kept)}});
        return Success;
    }
    Console::line(tr("Saved %1 (%2).").arg(path, formatBytes(bytes).translated()));
    if (!kept->isEmpty())
        Console::line(tr("The earlier file is kept as %1.").arg(*kept));
    return Success;
}

Result<ExitStatus> importSetup(const QCommandLineParser &parser, const QString &file)
{
    const QStringList targets = splitTypedList(parser.values("targets").join(u',').toLower());
    return reviewAndRun(parser,
                        Goal::Import{absoluteUserPath(file), parser.value("prefix"), targets});
}
