#include "progressbars.h"

#include "app/options.h"
#include "console.h"
#include "core/base/words.h"

using Console::Style;

namespace {

constexpr int NameWidth = 28;
constexpr int BarWidth = 20;
constexpr int StatusWidth = 12;

QString row(const QString &name, double fraction, const QString &status, Style style,
            const QString &detail)
{
    const int filled = int(fraction * BarWidth);
    return Console::styled(name.leftJustified(NameWidth, u' ', true), Style::Plain) + " ["
           + Console::styled(QString(filled, u'#'), style)
           + Console::styled(QString(BarWidth - filled, u'.'), Style::Dim) + "] "
           + Console::styled(status.leftJustified(StatusWidth), style) + u' '
           + Console::styled(detail, Style::Dim);
}

Style styleOf(const PackageStatus &package)
{
    if (package.state == PackageState::Done)
        return Style::Good;
    if (package.state == PackageState::Failed)
        return Style::Bad;
    return package.isActive() ? Style::Bold : Style::Dim;
}

// On a short terminal, what is happening comes before what is over or still far off.
QList<qsizetype> shownPackages(const RunState &state, qsizetype room)
{
    QList<qsizetype> indexes(state.packages().size());
    std::iota(indexes.begin(), indexes.end(), 0);
    std::ranges::stable_sort(indexes, {}, [&](qsizetype index) {
        const PackageStatus &package = state.packages()[index];
        return std::pair(!package.isActive() && !package.error,
                         package.state == PackageState::Done);
    });
    indexes.resize(std::clamp<qsizetype>(room, 0, indexes.size()));
    std::ranges::sort(indexes);
    return indexes;
}

} // namespace

void ProgressBars::draw(const RunState &state, qint64 nowMs)
{
    QStringList lines;
    for (const qsizetype index : shownPackages(state, Console::size().height() - 2)) {
        const PackageStatus &package = state.packages()[index];
        lines.append(
            row(QString(package.partOf.isEmpty() ? 0 : 2, u' ') + package.title.translated(),
                package.fraction(), state.statusOf(package).translated(), styleOf(package),
                state.detailOf(package, nowMs).translated()));
    }
    const std::optional<qint64> left = state.secondsLeft();
    QString note = left ? tr("%1 left").arg(formatRoughDuration(*left).translated())
                        : formatDuration(nowMs / 1000).translated();
    if (state.phase() == RunPhase::Stopping || state.phase() == RunPhase::Paused)
        note = state.headline().translated();
    lines.append(row(tr("Total"), state.fraction(), QString("%1%").arg(int(state.fraction() * 100)),
                     Style::Bold, note));
    if (lines == m_drawn)
        return;

    // With wrapping off, a narrow terminal cuts lines instead of upsetting the count.
    const QString up = m_drawn.isEmpty() ? QString() : QString("\x1b[%1A").arg(m_drawn.size());
    Console::write("\r\x1b[?7l" + up + lines.join("\x1b[K\r\n") + "\x1b[K\r\n\x1b[J\x1b[?7h");
    m_drawn = lines;
}

void ProgressBars::erase()
{
    if (!m_drawn.isEmpty())
        Console::write(QString("\r\x1b[%1A\x1b[J").arg(std::exchange(m_drawn, {}).size()));
}
