#include "runstate.h"

#include "core/base/lists.h"
#include "core/base/words.h"
#include "core/plan/imagepackage.h"
#include "core/plan/systempackage.h"
#include "core/routes/route.h"

bool PackageStatus::isActive() const
{
    return state > PackageState::Waiting && state < PackageState::Done;
}

double PackageStatus::fraction() const
{
    const bool isMeasured = progress && progress->total > 0;
    const double part =
        isMeasured ? std::clamp(double(progress->done) / double(progress->total), 0.0, 1.0) : 0;
    switch (state) {
    case PackageState::Done:
        return 1;
    case PackageState::Downloading:
        return partOf.isEmpty() ? 0 : 0.9 * part;
    case PackageState::Preparing:
        return partOf.isEmpty() ? 0 : 0.9;
    case PackageState::Configuring:
        return 0.02;
    case PackageState::Building:
        return 0.04 + 0.94 * part;
    case PackageState::Installing:
        // Wheels are downloaded and installed in one step.
        return isMeasured ? 0.9 * part : (wasBuilt ? 0.98 : 0);
    default:
        return 0;
    }
}

void RunState::apply(const Event &event)
{
    if (std::holds_alternative<RunStarted>(event.data)) {
        *this = {};
        m_resumedAtMs = event.elapsedMs;
    }
    // A client that joins late hears the last progress after newer events.
    m_elapsedMs = std::max(m_elapsedMs, event.elapsedMs);
    std::visit([this](const auto &data) { take(data); }, event.data);
}

void RunState::take(const RunStarted &data)
{
    m_setup = data.setup;
    m_fingerprint = data.fingerprint;
    m_jobs = data.jobs;
    m_hasLearnedTimes = data.hasLearnedTimes;
    for (const PackageSummary &summary : data.packages) {
        m_indexes.insert(summary.name, m_packages.size());
        static_cast<PackageSummary &>(m_packages.emplaceBack()) = summary;
    }
}

// Behind the package that it is a part of, and that one's earlier parts.
void RunState::take(const PackageAdded &data)
{
    const QString &whole = data.package.partOf;
    if (m_indexes.contains(data.package.name))
        return;
    qsizetype place = m_indexes.value(whole, m_packages.size() - 1) + 1;
    while (place < m_packages.size() && m_packages[place].partOf == whole)
        ++place;
    static_cast<PackageSummary &>(*m_packages.emplace(place)) = data.package;
    for (; place < m_packages.size(); ++place)
        m_indexes.insert(m_packages[place].name, place);
}

void RunState::take(const PackageChanged &data)
{
    const qsizetype index = indexOf(data.package);
    if (index < 0)
        return;
    PackageStatus &package = m_packages[index];
    package.wasBuilt = package.wasBuilt || package.state == PackageState::Building;
    package.state = data.state;
    package.origin = data.origin;
    package.error = data.error;
    package.progress.reset();
    package.bytesPerSecond.reset();
    if (m_usage)
        m_usage->yielding.removeOne(data.package);
    package.finishedMs = m_elapsedMs;
    // The wait between downloading and building is not the package's time.
    if (data.state == PackageState::Waiting)
        package.startedMs.reset();
    else if (package.isActive() && !package.startedMs)
        package.startedMs = m_elapsedMs;
    if (data.state == PackageState::Done && data.origin == Origin::Present && package.earlierSpanMs)
        std::tie(package.startedMs, package.finishedMs) = *package.earlierSpanMs;
}

void RunState::take(const PackageProgressed &data)
{
    constexpr qint64 SampleMs = 1000;
    const qsizetype index = indexOf(data.package);
    if (index < 0)
        return;
    PackageStatus &package = m_packages[index];
    const auto [sinceMs, sinceBytes] = package.rateSample;
    const qint64 done = data.progress.done;
    if (!package.progress || done < sinceBytes) {
        package.rateSample = {m_elapsedMs, done};
    } else if (data.progress.unit == ProgressUnit::Bytes && m_elapsedMs - sinceMs >= SampleMs) {
        package.bytesPerSecond = (done - sinceBytes) * 1000 / (m_elapsedMs - sinceMs);
        package.rateSample = {m_elapsedMs, done};
    }
    package.progress = data.progress;
}

void RunState::take(const RunChanged &data)
{
    m_phase = data.phase;
    m_error = data.error;
    m_usage.reset();
    if (data.setup)
        m_setup = *data.setup;
    for (PackageStatus &package : m_packages) {
        if (isOver() && package.isActive())
            take(PackageChanged{package.name, PackageState::Cancelled});
    }
}

void RunState::take(const Noticed &data)
{
    m_notices.removeIf([&](const Noticed &other) {
        return other.package == data.package && other.notice.code == data.notice.code;
    });
    if (!data.isWithdrawn)
        m_notices.append(data);
}

bool RunState::isOnlyDownloaded() const
{
    return (m_phase == RunPhase::Succeeded || m_phase == RunPhase::Partial) && !m_setup.isFinished
           && !m_setup.prefix.isEmpty();
}

bool RunState::wasDeclined() const
{
    return m_packages.value(0).error.value_or(Error()).code == "not-authorized";
}

QStringList RunState::names() const
{
    return mapped(m_packages, &PackageStatus::name);
}

qsizetype RunState::count(PackageState state) const
{
    return std::ranges::count(m_packages, state, &PackageStatus::state);
}

double RunState::fraction() const
{
    double total = 0;
    double done = 0;
    for (const PackageStatus &package : m_packages) {
        if (package.state == PackageState::Skipped)
            continue;
        total += package.expectedSeconds;
        done += package.expectedSeconds * package.fraction();
    }
    return total > 0 ? done / total : 0;
}

std::optional<qint64> RunState::secondsLeft() const
{
    constexpr qint64 ShortestSampleMs = 15'000;
    constexpr double SmallestSample = 0.02;
    constexpr double WeightOfLearned = 0.2;
    double worked = 0;
    double remaining = 0;
    for (const PackageStatus &package : m_packages) {
        if (package.state > PackageState::Done || package.origin != Origin::Made)
            continue;
        worked += package.expectedSeconds * package.fraction();
        remaining += package.expectedSeconds * (1 - package.fraction());
    }
    const double total = worked + remaining;
    const qint64 ownMs = m_elapsedMs - m_resumedAtMs;
    const bool hasOwnPace = ownMs >= ShortestSampleMs && worked > SmallestSample * total;
    if (m_phase > RunPhase::Paused || total <= 0 || !(hasOwnPace || m_hasLearnedTimes))
        return std::nullopt;
    // What was learned counts as if that share of the work had been seen to go at its pace.
    const double assumed = m_hasLearnedTimes ? WeightOfLearned * total : 0;
    const double pace = (double(ownMs) / 1000 + assumed / m_jobs) / (worked + assumed);
    return qint64(remaining * pace);
}

Text RunState::headline() const
{
    const Text tally =
        Text::tr("%1 of %2 packages done").arg(count(PackageState::Done), m_packages.size());
    switch (m_phase) {
    case RunPhase::Running:
        if (const auto *failed = findBy(m_packages, &PackageStatus::state, PackageState::Failed))
            return Text::tr("%1 has failed; the rest continues: %2").arg(failed->title, tally);
        return hasStarted() ? Text::tr("Installing: %1").arg(tally) : Text::tr("Starting");
    case RunPhase::Paused:
        return Text::tr("Paused: %1").arg(tally);
    case RunPhase::Stopping:
        return Text::tr("Stopping");
    case RunPhase::Succeeded:
        if (isOnlyDownloaded())
            return Text::tr("Downloaded, and ready to install or export");
        return count(PackageState::Skipped) > 0 ? Text::tr("Installed, without what was skipped")
                                                : Text::tr("Installed");
    case RunPhase::Partial:
        return Text::tr("Installed, but without some optional parts");
    case RunPhase::Failed:
        return hasStarted() ? Text::tr("Failed: %1").arg(tally) : Text::tr("Could not start");
    case RunPhase::Cancelled:
        return Text::tr("Stopped: %1").arg(tally);
    case RunPhase::Interrupted:
        break;
    }
    return Text::tr("Interrupted: %1").arg(tally);
}

Text RunState::describe(const Noticed &noticed) const
{
    const qsizetype index = indexOf(noticed.package);
    return index < 0 ? noticed.notice.message
                     : Text::tr("%1: %2").arg(m_packages[index].title, noticed.notice.message);
}

bool RunState::isYielding(const PackageStatus &package) const
{
    return m_usage && m_usage->yielding.contains(package.name);
}

bool RunState::isBuilt(const PackageStatus &package) const
{
    if (!package.partOf.isEmpty() || package.name == UpdateChecksPackage
        || (m_setup.container && package.name == ImagePackage))
        return false;
    return routeOf(m_setup).can(Capability::Build) ? package.name != SystemPackage
                                                   : package.hasRecipe;
}

Text RunState::statusOf(const PackageStatus &package) const
{
    if (m_phase == RunPhase::Paused && package.isActive())
        return Text::tr("Paused");
    switch (isYielding(package) ? PackageState::Waiting : package.state) {
    case PackageState::Waiting:
        return isOver() ? Text::tr("Not started") : Text::tr("Waiting");
    case PackageState::Authorizing:
        return Text::tr("Needs password");
    case PackageState::Downloading:
        return Text::tr("Downloading");
    case PackageState::Preparing:
        return Text::tr("Unpacking");
    case PackageState::Configuring:
        return Text::tr("Configuring");
    case PackageState::Building:
        return Text::tr("Building");
    case PackageState::Installing:
        return Text::tr("Installing");
    case PackageState::Done:
        return Text::tr("Done");
    case PackageState::Failed:
        return Text::tr("Failed");
    case PackageState::Blocked:
        return Text::tr("Blocked");
    case PackageState::Skipped:
        return Text::tr("Skipped");
    case PackageState::Cancelled:
        break;
    }
    return Text::tr("Stopped");
}

Text RunState::detailOf(const PackageStatus &package, qint64 nowMs) const
{
    if (isYielding(package))
        return Text::tr("for its turn");
    if (package.state == PackageState::Waiting || package.state == PackageState::Blocked
        || package.state == PackageState::Skipped) {
        for (const QString &need : package.needs) {
            const PackageStatus other = m_packages.value(indexOf(need));
            const bool isCause = package.state == PackageState::Waiting
                                     ? other.state != PackageState::Done
                                     : other.state > PackageState::Done;
            if (isCause)
                return Text::tr("needs %1").arg(other.title);
        }
        return isOver() || package.state != PackageState::Waiting ? Text()
                                                                  : Text::tr("for its turn");
    }
    if (package.state == PackageState::Done && package.origin == Origin::Present
        && !package.earlierSpanMs)
        return Text::tr("already installed");
    if (package.state == PackageState::Done && package.origin == Origin::Cache)
        return Text::tr("from the cache");
    if (const std::optional<Progress> &progress = package.progress) {
        const auto amount = [&](qint64 value) {
            return progress->unit == ProgressUnit::Bytes ? formatBytes(value)
                                                         : Text(QString::number(value));
        };
        const Text text =
            progress->total > 0
                ? Text::tr("%1 of %2").arg(amount(progress->done), amount(progress->total))
                : amount(progress->done);
        constexpr qint64 StandstillMs = 5000;
        if (!package.bytesPerSecond || progress->done == progress->total
            || nowMs - package.rateSample.first > StandstillMs)
            return text;
        return Text::tr("%1, %2/s").arg(text, formatBytes(*package.bytesPerSecond));
    }
    if (!package.startedMs)
        return {};
    return formatDuration(((package.isActive() ? nowMs : package.finishedMs) - *package.startedMs)
                          / 1000);
}

QJsonObject toJson(const RunState &state)
{
    const auto packageJson = [](const PackageStatus &package) {
        return QJsonObject{{"name", package.name},
                           {"state", toId(package.state)},
                           {"fraction", package.fraction()},
                           {"bytes_per_second", orNull(package.bytesPerSecond)},
                           {"log", package.logFile},
                           {"error", package.error ? toJson(*package.error) : QJsonValue()}};
    };
    const auto noticeJson = [](const Noticed &noticed) {
        return QJsonObject{{"package", orNull(noticed.package)},
                           {"notice", toJson(noticed.notice)}};
    };
    return {{"event", "status"},
            {"state", toId(state.phase())},
            {"prefix", orNull(state.setup().prefix)},
            {"jobs", state.jobs()},
            {"elapsed_ms", state.elapsedMs()},
            {"seconds_left", orNull(state.secondsLeft())},
            {"packages", toJsonArray(state.packages(), packageJson)},
            {"notices", toJsonArray(state.notices(), noticeJson)}};
}
