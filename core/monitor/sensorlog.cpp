#include "sensorlog.h"

#include "core/base/files.h"
#include "core/base/locations.h"

#include <QRegularExpression>

namespace {
constexpr size_t MostSamples = 3600;
constexpr size_t SamplesForBundle = 600;
} // namespace

void SampleHistory::add(const GpuSample &sample)
{
    m_samples.push_back(sample);
    if (m_samples.size() > MostSamples)
        m_samples.pop_front();
}

QList<GpuSample> SampleHistory::samplesOf(const QString &pci, const QDateTime &since) const
{
    QList<GpuSample> samples;
    std::ranges::copy_if(m_samples, std::back_inserter(samples), [&](const GpuSample &sample) {
        return sample.pci == pci && sample.time >= since;
    });
    return samples;
}

QString SampleHistory::toCsv() const
{
    return csvOfLast(MostSamples);
}

void SampleHistory::keepForBundle() const
{
    if (!isEmpty())
        std::ignore = writeFile(historyFile(), csvOfLast(SamplesForBundle).toUtf8());
}

QString SampleHistory::csvOfLast(size_t count) const
{
    QString csv = csvHeader();
    for (size_t i = m_samples.size() - std::min(count, m_samples.size()); i < m_samples.size(); ++i)
        csv += csvRow(m_samples[i]);
    return csv;
}

QString historyFile()
{
    return Locations::state() + "/monitor.csv";
}

QString csvHeader()
{
    QString header = "time,pci,state";
    for (const SampleField &field : SampleFields)
        header += u',' + QLatin1String(field.name);
    return header + u'\n';
}

// The address is the only text, and in a recording it can be anything: a formula, for one.
QString csvRow(const GpuSample &sample)
{
    static const QRegularExpression foreign("[^0-9a-f:.]");
    QString row = sample.time.toString(Qt::ISODateWithMs) + u','
                  + QString(sample.pci).remove(foreign) + u',' + stateOf(sample);
    for (const SampleField &field : SampleFields) {
        const GpuSample::Value value = sample.*field.member;
        row += u','
               + (value ? QString::number(*value, 'f', QLocale::FloatingPointShortest) : QString());
    }
    return row + u'\n';
}
