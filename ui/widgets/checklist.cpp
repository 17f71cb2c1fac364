#include "checklist.h"

#include "findingcards.h"
#include "ui/theme/icons.h"

namespace {

void addHeading(Column &column, std::optional<CheckStage> &last, CheckStage stage)
{
    if (std::exchange(last, stage) == stage)
        return;
    QLabel *heading = makeLabel(describe(stage).translated(), TextStyle::Quiet);
    heading->setContentsMargins(0, Theme::space(1), 0, 0);
    column.add(heading);
}

} // namespace

QIcon iconFor(CheckStatus status)
{
    return std::array{themedIcon("ok", Tone::Good), iconFor(Severity::Warning),
                      iconFor(Severity::Error), themedIcon("skipped", Tone::Secondary)}
        .at(size_t(status));
}

QIcon runningIcon()
{
    return themedIcon("running", Tone::Accent);
}

QWidget *makeStatusRow(const QIcon &icon, const QString &title, const QString &status,
                       const QString &detail)
{
    auto *text = new Column(0);
    text->add(makeLabel(title, TextStyle::Strong));
    if (!detail.isEmpty())
        text->add(makeLabel(detail, TextStyle::Quiet));
    text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QWidget *row = makeRow({makeIcon(icon), text, new QLabel(status)});
    row->layout()->setSpacing(Theme::space(3));
    row->setAccessibleName(title + ", " + status);
    return row;
}

CheckList::CheckList()
    : m_done(new Column(2))
    , m_pending(new Column(2))
{
    auto *both = new Column(2);
    both->add(m_done);
    both->add(m_pending);
    add(both);
}

void CheckList::begin(const QList<Check> &checks)
{
    m_remaining = checks;
    m_lastStage.reset();
    m_done->clear();
    showPending();
}

void CheckList::addResult(const CheckResult &result)
{
    // A check before this one that gave no result was left out.
    const auto done = std::ranges::find(m_remaining, result.id, &Check::id);
    if (done != m_remaining.end())
        m_remaining.erase(m_remaining.begin(), done + 1);
    addHeading(*m_done, m_lastStage, result.stage);
    m_done->add(makeStatusRow(iconFor(result.status), result.title.translated(),
                              describe(result.status).translated(), result.detail.translated()));
    showPending();
}

void CheckList::end()
{
    m_remaining.clear();
    showPending();
}

void CheckList::showPending()
{
    m_pending->clear();
    std::optional<CheckStage> last = m_lastStage;
    for (const Check &check : std::as_const(m_remaining)) {
        const bool isNext = check.id == m_remaining.constFirst().id;
        addHeading(*m_pending, last, check.stage);
        m_pending->add(
            makeStatusRow(isNext ? runningIcon() : themedIcon("waiting", Tone::Secondary),
                          check.title.translated(), isNext ? tr("Running") : tr("Waiting")));
    }
    m_pending->setVisible(!m_remaining.isEmpty());
}
