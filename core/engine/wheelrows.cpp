#include "wheelrows.h"

#include "core/base/lists.h"

#include <QFile>

using namespace std::chrono_literals;

WheelRows::WheelRows(const Plan &plan, const PlannedPackage &step, const QString &logFolder,
                     QObject *parent)
    : QObject(parent)
    , m_step(step.name)
    , m_file(plan.variablesOf(step, 1).value("build") + "/wheels.json")
    , m_logFolder(logFolder)
    , m_plannedNames(mapped(plan.packages, &PlannedPackage::name))
{
    QFile::remove(m_file);
    connect(&m_timer, &QTimer::timeout, this, &WheelRows::read);
    m_timer.start(100ms);
}

void WheelRows::read()
{
    const QJsonArray wheels = loadJson(m_file).value_or(QJsonObject()).value("wheels").toArray();
    for (const QJsonValue wheel : wheels) {
        const QString name = wheel["name"].toString();
        // A component that is named after its wheel has that row already.
        if (m_plannedNames.contains(name))
            continue;
        if (!m_rows.contains(name))
            emit happened(PackageAdded{
                {name, name, {}, 0, m_logFolder + u'/' + name + ".wheel.log", m_step}});
        Row &row = m_rows[name];
        const auto state = fromId<PackageState>(wheel["state"].toString()).value_or(row.state);
        const auto origin = fromId<Origin>(wheel["origin"].toString()).value_or(Origin::Made);
        const Progress progress{wheel["done"].toInteger(), wheel["total"].toInteger(),
                                ProgressUnit::Bytes};
        const bool hasGrown = std::exchange(row.bytes, progress.done) != progress.done;
        const auto enter = [&](PackageState next) {
            if (std::exchange(row.state, next) != next)
                emit happened(PackageChanged{name, next, origin});
        };
        // Even a wheel that arrived between two readings is shown to have been downloaded.
        if (hasGrown && state != PackageState::Waiting) {
            enter(PackageState::Downloading);
            emit happened(PackageProgressed{name, progress});
        }
        enter(state);
    }
}

void WheelRows::conclude(bool hasSucceeded)
{
    m_timer.stop();
    read();
    for (const auto &[name, row] : m_rows.asKeyValueRange()) {
        if (row.state != PackageState::Done)
            emit happened(PackageChanged{name, hasSucceeded ? PackageState::Skipped
                                                            : PackageState::Cancelled});
    }
}
