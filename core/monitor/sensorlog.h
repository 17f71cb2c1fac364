#pragma once

#include "sampler.h"

#include <deque>

// The latest samples, of all GPUs. It is bounded, so memory stays flat however long it runs.
class SampleHistory
{
public:
    void add(const GpuSample &sample);
    bool isEmpty() const { return m_samples.empty(); }
    // The oldest first.
    QList<GpuSample> samplesOf(const QString &pci, const QDateTime &since) const;
    QString toCsv() const;
    // The last few minutes, for a later support bundle. Failing is no loss.
    void keepForBundle() const;

private:
    QString csvOfLast(size_t count) const;

    std::deque<GpuSample> m_samples;
};

QString historyFile();
QString csvHeader();
QString csvRow(const GpuSample &sample);
