#include "speed.h"

#include "checkoptions.h"
#include "console.h"
#include "core/catalogue/cataloguestore.h"
#include "core/checks/speed.h"

using Console::Style;

namespace {

Result<ExitStatus> runSpeed(const QCommandLineParser &parser)
{
    const auto timeout = readTimeout(parser);
    RETURN_ON_ERROR(timeout);
    const Result<InstallUnderTest> install = findInstall(parser.value("prefix"));
    RETURN_ON_ERROR(install);
    const bool asJson = parser.isSet("json");
    if (!asJson) {
        Console::line(install->description().translated(), Style::Bold);
        Console::line(tr("Measuring, which takes about a minute…"), Style::Dim);
    }

    const SpeedOptions options{.anyDevice = parser.isSet("any-device"),
                               .withPyTorch = !parser.isSet("no-pytorch"),
                               .timeout = *timeout};
    const SpeedReport report = runSpeedTest(activeCatalogue().catalogue, *install, options,
                                            {.isCancelled = isInterrupted});
    if (isInterrupted())
        return interruption();
    if (asJson) {
        Console::json(toJson(report));
    } else {
        printBars(report.figures);
        printChanges(report.record, RunKind::Speed);
        Console::diagnosis(report.findings);
    }
    if (report.record.saveError)
        Console::error(*report.record.saveError);
    return report.isComplete() ? Success : Failure;
}

} // namespace

CliCommand speedCommand()
{
    return {"speed",
            {},
            tr("Measure the GPU's speed, and compare it with the last time."),
            checkedInstallOptions()
                + Options{{"no-pytorch", tr("Leave out PyTorch.")}, anyDeviceOption()},
            runSpeed};
}

void printBars(const Figures &figures)
{
    constexpr int TitleWidth = 16;
    constexpr int BarWidth = 30;
    QString lastHeading;
    for (const Figure &figure : figures) {
        const QString heading = figure.device + ": " + figure.group().translated();
        if (std::exchange(lastHeading, heading) != heading)
            Console::line(u'\n' + heading, Style::Bold);
        const double scale = scaleFor(figure, figures);
        const QString bar(scale > 0 ? qCeil(figure.value / scale * BarWidth) : 0, u'█');
        Console::line(QString("  %1%2  %3  %4")
                          .arg(figure.title().translated().leftJustified(TitleWidth),
                               bar.leftJustified(BarWidth), figure.valueText().translated(),
                               figure.changeText().translated()));
    }
}
