#pragma once

#include "core/monitor/monitor.h"
#include "core/monitor/sensorlog.h"

// Readings in a terminal: a view that redraws itself, or a table that grows where it cannot.
class MonitorView
{
public:
    void show(const QList<GpuReading> &readings, const SampleHistory &history);

private:
    void redraw(const QList<GpuReading> &readings, const SampleHistory &history);
    void appendRows(const QList<GpuReading> &readings);

    qsizetype m_drawnLines = 0;
    bool m_hasHeader = false;
    QHash<QString, QString> m_toldTroubles;
};
