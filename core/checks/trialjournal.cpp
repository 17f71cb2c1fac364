#include "trialjournal.h"

#include "checkhistory.h"
#include "core/base/files.h"
#include "core/base/words.h"

#include <QFile>

#include <fcntl.h>
#include <unistd.h>

namespace {

QString journalOf(const QString &prefix)
{
    return checksFolder() + "/trials-" + prefixId(prefix).left(8) + ".json";
}

bool endedBadly(const QJsonValue &trial)
{
    const std::optional<TrialState> state = fromId<TrialState>(trial["state"].toString());
    return state == TrialState::Started || state == TrialState::Hung;
}

// Saving flushes the file, but its new name may still be in memory only.
Result<> flushFolder(const QString &path)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    const int error = descriptor < 0 || ::fsync(descriptor) != 0 ? errno : 0;
    if (descriptor >= 0)
        ::close(descriptor);
    if (error != 0)
        return failure(fileError(path, error));
    return {};
}

} // namespace

Text describe(TrialState state)
{
    return std::array{Text::tr("Running"),
                      Text::tr("Passed"),
                      Text::tr("Failed"),
                      Text::tr("Hung"),
                      Text::tr("Stopped"),
                      Text::tr("Not repeated: it hung before"),
                      Text::tr("Left out: it may hang")}
        .at(size_t(state));
}

QList<std::pair<TrialState, QString>> notableTrialsIn(const QJsonObject &journal)
{
    QList<std::pair<TrialState, QString>> notable;
    for (const QJsonValue trial : journal["trials"].toArray()) {
        const QStringList settings = assignmentsOf(toStringMap(trial["variables"]));
        const std::optional<TrialState> state = fromId<TrialState>(trial["state"].toString());
        if (!settings.isEmpty() && (state == TrialState::Passed || state == TrialState::Hung))
            notable.append({*state, settings.join(u' ')});
    }
    return notable;
}

Result<TrialJournal> TrialJournal::open(const QString &prefix, const QStringList &gpus)
{
    TrialJournal journal;
    journal.m_path = journalOf(prefix);
    journal.m_gpus = gpus;
    if (!QFile::exists(journal.m_path))
        return journal;
    const Result<QJsonObject> json = loadJson(journal.m_path);
    if (!json) {
        return failure(json.error().code,
                       Text::tr("%1 Without that file, a trial that hung could be repeated. To "
                                "continue anyway, run “rocm-assistant workaround forget”.")
                           .arg(json.error().message));
    }
    journal.m_trials = json->value("trials").toArray();
    return journal;
}

Result<> TrialJournal::forget(const QString &prefix)
{
    return removeTree(journalOf(prefix));
}

bool TrialJournal::hasHung(const StringMap &variables) const
{
    return std::any_of(m_trials.begin(), m_trials.end(), [&](const QJsonValue &trial) {
        return endedBadly(trial) && toStringList(trial["gpus"]) == m_gpus
               && toStringMap(trial["variables"]) == variables;
    });
}

bool TrialJournal::hasAnyHung() const
{
    return std::any_of(m_trials.begin(), m_trials.end(), endedBadly);
}

Result<> TrialJournal::record(const StringMap &variables, TrialState state)
{
    for (qsizetype i = m_trials.size() - 1; i >= 0; --i) {
        const QJsonValue trial = m_trials.at(i);
        if (toStringList(trial["gpus"]) == m_gpus && toStringMap(trial["variables"]) == variables)
            m_trials.removeAt(i);
    }
    m_trials.append(QJsonObject{{"gpus", toJson(m_gpus)},
                                {"variables", toJson(variables)},
                                {"state", toId(state)},
                                {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}});
    RETURN_ON_ERROR(saveJson(m_path, {{"trials", m_trials}}));
    return state == TrialState::Started ? flushFolder(checksFolder()) : Result<>();
}
