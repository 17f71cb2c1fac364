#include "figure.h"

#include "core/base/lists.h"
#include "core/base/words.h"

#include <cmath>

namespace {

struct Measure
{
    QString id;
    Text group;
    Text title;
    QString unit;
    Text withUnit;
};

const QList<Measure> &measures()
{
    static const QList<Measure> all = [] {
        const auto in = [](const Text &group, const QString &unit, const Text &withUnit) {
            return [=](const QString &id, const Text &title) {
                return Measure{id, group, title, unit, withUnit};
            };
        };
        const auto memory = in(Text::tr("Memory"), "GB/s", Text::tr("%1 GB/s"));
        const auto arithmetic = in(Text::tr("Arithmetic"), "GFLOPS", Text::tr("%1 GFLOPS"));
        const auto delay = in(Text::tr("Latency"), "us", Text::tr("%1 µs"));
        const auto product =
            in(Text::tr("PyTorch: matrix product"), "GFLOPS", Text::tr("%1 GFLOPS"));
        const auto training =
            in(Text::tr("PyTorch: training"), "images/s", Text::tr("%1 images/s"));
        return QList{memory("bandwidth", Text::tr("Bandwidth")),
                     memory("upload", Text::tr("To the GPU")),
                     memory("download", Text::tr("From the GPU")),
                     arithmetic("fp16", QString("FP16")),
                     arithmetic("fp32", QString("FP32")),
                     arithmetic("fp64", QString("FP64")),
                     delay("latency", Text::tr("Kernel launch")),
                     product("torch-product-gpu", Text::tr("GPU")),
                     product("torch-product-cpu", Text::tr("CPU")),
                     training("torch-training-gpu", Text::tr("GPU")),
                     training("torch-training-cpu", Text::tr("CPU"))};
    }();
    return all;
}

const Measure &measureOf(const Figure &figure)
{
    return *findBy(measures(), &Measure::id, figure.id);
}

} // namespace

bool Figure::isSameMeasureAs(const Figure &other) const
{
    return id == other.id && device == other.device && pci == other.pci && api == other.api;
}

Text Figure::title() const
{
    return measureOf(*this).title;
}

Text Figure::group() const
{
    return measureOf(*this).group;
}

Text Figure::valueText() const
{
    return measureOf(*this).withUnit.arg(formatDecimal(value, value < 100 ? 1 : 0));
}

std::optional<double> Figure::speedRatio() const
{
    if (!before || *before <= 0 || value <= 0)
        return std::nullopt;
    return id == "latency" ? *before / value : value / *before;
}

Text Figure::changeText() const
{
    constexpr qint64 Noise = 5;
    const std::optional<double> ratio = speedRatio();
    if (!ratio)
        return {};
    const qint64 percent = std::llround((*ratio - 1) * 100);
    if (std::abs(percent) < Noise)
        return Text::tr("as before");
    return (percent > 0 ? Text::tr("%1% faster") : Text::tr("%1% slower")).arg(std::abs(percent));
}

bool isKnownFigure(const QString &id)
{
    return findBy(measures(), &Measure::id, id);
}

Figures inReadingOrder(Figures figures)
{
    std::ranges::stable_sort(figures, {}, [](const Figure &figure) {
        return std::pair(figure.pci, &measureOf(figure));
    });
    return figures;
}

double scaleFor(const Figure &figure, const Figures &all)
{
    double largest = 0;
    for (const Figure &other : all) {
        if (other.group().english() == figure.group().english())
            largest = std::max({largest, other.value, other.before.value_or(0)});
    }
    return largest;
}

void setEarlierValues(Figures &figures, const Figures &earlier)
{
    for (Figure &figure : figures) {
        for (const Figure &other : earlier) {
            if (figure.isSameMeasureAs(other))
                figure.before = other.value;
        }
    }
}

QJsonObject toJson(const Figure &figure)
{
    return {{"id", figure.id},
            {"device", figure.device},
            {"pci", orNull(figure.pci)},
            {"api", figure.api},
            {"value", figure.value},
            {"unit", measureOf(figure).unit},
            {"before", orNull(figure.before)}};
}

Figure figureFromJson(const QJsonObject &json)
{
    return {json["id"].toString(), json["device"].toString(), json["pci"].toString(),
            json["api"].toString(), json["value"].toDouble()};
}
