#include "runproblems.h"

#include "core/base/background.h"
#include "core/client/recovery.h"
#include "core/planner/changes.h"
#include "core/routes/system/systemplan.h"
#include "core/setups/terminal.h"
#include "core/system/actions.h"
#include "nextalternative.h"
#include "ui/widgets/diagnosisview.h"
#include "ui/widgets/findingcards.h"
#include "ui/wizardstate.h"

#include <QMenu>

using Kind = RunCommand::Kind;

RunProblems::RunProblems(Page &page, WizardState &wizard)
    : Column(2)
    , m_page(page)
    , m_wizard(wizard)
{
}

void RunProblems::refresh()
{
    const RunState &state = m_wizard.run()->state();
    clear();
    if (const std::optional<Error> error = state.error())
        add(makeErrorCard(tr("The install could not go on"), *error));
    for (const PackageStatus &package : state.packages()) {
        if (package.error)
            add(package.error->code == "not-authorized" ? makeRefusalCard(package)
                                                        : makeDiagnosis(package));
    }
    for (const Noticed &noticed : state.notices()) {
        if (!state.isOver() || !noticed.package.isEmpty() || noticed.notice.code == BackedUpCode)
            add(makeNoticeCard(noticed));
    }
    if (state.phase() == RunPhase::Failed && !state.wasDeclined()) {
        if (Card *offer = makeNextAlternativeCard(m_page, m_wizard, state.setup()))
            add(offer);
    }
    setVisible(layout()->count() > 0);
}

QWidget *RunProblems::makeDiagnosis(const PackageStatus &package)
{
    auto *view = new DiagnosisView;
    const QString name = package.name;
    connect(view, &DiagnosisView::bundleRequested, &m_page, &Page::bundleRequested);
    connect(view, &DiagnosisView::fixChosen, this,
            [this, name](const Fix &fix) { applyFix(name, fix); });
    inBackground(view,
                 std::bind_front(diagnosePackage, package, m_wizard.run()->state().jobs(),
                                 m_wizard.catalogue(), m_wizard.machine()),
                 [this, view, package](const Findings &findings) {
                     const bool isBuilt = m_wizard.run()->state().setup().route == Route::Source
                                          && package.name != SystemPackage;
                     view->setFindings(findings, tr("%1 failed").arg(package.title.translated()),
                                       isBuilt ? QList<QWidget *>{makeWaysOn(package.name)}
                                               : QList<QWidget *>());
                 });
    return view;
}

QPushButton *RunProblems::makeWaysOn(const QString &package)
{
    QPushButton *button = makeButton(tr("More…"), [] {});
    auto *menu = new QMenu(button);
    const auto offer = [&](const QString &text, Kind kind) {
        menu->addAction(text, this, [this, kind, package] { carryOut({kind, package}); });
    };
    offer(tr("&Retry where it stopped"), Kind::Retry);
    offer(tr("Reset it, and &build it from the start"), Kind::Reset);
    offer(tr("&Skip it, and what needs it"), Kind::Skip);
    menu->addAction(tr("Open a &terminal in its build folder"), this,
                    [this, package] { openShell(package); });
    button->setMenu(menu);
    return button;
}

Card *RunProblems::makeRefusalCard(const PackageStatus &package)
{
    Card *card = makeErrorCard(tr("%1 failed").arg(package.title.translated()), *package.error);
    const auto findCommands = [folder = m_wizard.run()->folder(),
                               user = m_wizard.machine().value_or(Machine()).user] {
        return commandsToCopy(folder.loadPlan().value_or(Plan()).systemChanges(), user);
    };
    inBackground(card, findCommands, [card](const QStringList &commands) {
        if (commands.isEmpty())
            return;
        card->add(
            makeLabel(tr("You or an administrator can make the changes with these commands:")));
        card->add(makeCommandBox(commands.join(u'\n')));
    });
    return card;
}

Card *RunProblems::makeNoticeCard(const Noticed &noticed)
{
    const Error &notice = noticed.notice;
    const bool isNews = notice.code == "downloads-done" || notice.code == BackedUpCode;
    auto *card = new Card(iconFor(isNews ? Severity::Info : Severity::Warning));
    card->add(makeLabel(m_wizard.run()->state().describe(noticed).translated()));
    if (!notice.evidence.isEmpty())
        card->add(makeDisclosure(tr("Details"), makeCommandBox(notice.evidence.join(u'\n'))));
    if (notice.code == "stalled" && m_wizard.isRunning()) {
        card->addBeside(makeButton(tr("Start this step again"), [this, package = noticed.package] {
            carryOut({Kind::Retry, package});
        }));
    }
    return card;
}

void RunProblems::carryOut(const RunCommand &command)
{
    if (m_wizard.isRunning())
        m_wizard.run()->send(command);
    else
        startAgain(std::bind_front(planAfter, m_wizard.run()->folder(), command));
}

void RunProblems::applyFix(const QString &package, const Fix &fix)
{
    RunClient *run = m_wizard.run();
    const auto start = [this, run, package, fix] {
        startAgain(std::bind_front(planWithFix, run->folder(), package, fix),
                   fix.kind == Fix::Kind::ChangeSystem);
    };
    if (!m_wizard.isRunning())
        return start();
    const QList<RunCommand> commands = commandsFor(package, fix);
    for (const RunCommand &command : commands)
        run->send(command);
    if (commands.isEmpty()) {
        connect(run, &RunClient::finished, this, start);
        run->cancel();
    }
}

// What root is to do, and what happens to the user's files, is always shown on Review first.
void RunProblems::startAgain(const std::function<Result<Plan>()> &makePlan, bool needsReview)
{
    m_page.setEnabled(false);
    const auto prepare = [makePlan] { return makePlan().map(resumptionOf); };
    inBackground(this, prepare, [this, needsReview](const Result<Resumption> &next) {
        m_page.setEnabled(true);
        if (!next)
            return showError(this, next.error());
        if (!needsReview && !next->needsReview)
            return m_wizard.startRun(next->plan);
        m_wizard.setFixedPlan(next->plan);
        emit m_page.pageRequested(PageId::Review);
    });
}

void RunProblems::openShell(const QString &package)
{
    const auto open = [folder = m_wizard.run()->folder(), package] {
        return buildShellFor(folder, package).and_then([](const BuildShell &shell) {
            return openTerminal(shell.folder, shell.environment);
        });
    };
    inBackground(this, open, [this](const Result<> &result) {
        if (!result)
            showError(this, result.error());
    });
}
