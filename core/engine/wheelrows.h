#pragma once

#include "core/run/events.h"

#include <QTimer>

// Gives each large wheel of an installer's step a row of its own. Which those are shows only once
// pip has chosen, so the installer lists them in a file, which this reads as it changes.
class WheelRows : public QObject
{
    Q_OBJECT

public:
    WheelRows(const Plan &plan, const PlannedPackage &step, const QString &logFolder,
              QObject *parent);

    // The installer has ended.
    void conclude(bool hasSucceeded);

signals:
    void happened(const EventData &event);

private:
    struct Row
    {
        PackageState state = PackageState::Waiting;
        qint64 bytes = 0;
    };

    void read();

    QString m_step;
    QString m_file;
    QString m_logFolder;
    QStringList m_plannedNames;
    QMap<QString, Row> m_rows;
    QTimer m_timer;
};
