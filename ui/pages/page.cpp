#include "page.h"

#include "core/base/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/wheelguard.h"
#include "ui/wizardstate.h"

#include <QScrollArea>
#include <QScrollBar>

std::optional<int> stepNumberOf(PageId page)
{
    const auto found = std::ranges::find(WizardSteps, page);
    return found == WizardSteps.end() ? std::nullopt
                                      : std::optional(int(found - WizardSteps.begin()) + 1);
}

Page::Page(WizardState &wizard)
    : m_wizard(wizard)
    , m_position(makeLabel({}, TextStyle::Quiet))
    , m_heading(makeLabel({}, TextStyle::Heading))
    , m_explanation(makeLabel({}, TextStyle::Quiet))
    , m_note(makeLabel({}, TextStyle::Quiet))
    , m_scrollArea(new QScrollArea)
{
    installWheelGuard();
    const int margin = Theme::space(7);
    auto *top = new Column(1);
    top->setContentsMargins(margin, Theme::space(5), margin, Theme::space(3));
    top->add(m_position);
    top->add(m_heading);
    top->add(m_explanation);
    m_position->hide();
    m_heading->setObjectName("heading");

    auto *contents = new QWidget;
    m_body = new QVBoxLayout(contents);
    m_body->setContentsMargins(margin, Theme::space(1), margin, Theme::space(4));
    m_body->setSpacing(Theme::space(3));
    m_body->addStretch(1);
    m_scrollArea->setWidget(contents);
    m_scrollArea->setWidgetResizable(true);
    m_scrollArea->setFrameShape(QFrame::NoFrame);
    m_scrollArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *buttonRow = new QFrame;
    buttonRow->setObjectName("buttonRow");
    m_buttons = new QHBoxLayout(buttonRow);
    m_buttons->setContentsMargins(margin, Theme::space(3), margin, Theme::space(3));
    m_buttons->setSpacing(Theme::space(2));
    m_buttons->addWidget(m_note, 1);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(top);
    column->addWidget(m_scrollArea, 1);
    column->addWidget(buttonRow);
}

void Page::setPosition(const QString &text)
{
    m_position->setText(text);
    m_position->setVisible(!text.isEmpty());
}

// A screen reader then announces the page, and a repeated key press hits no button.
void Page::focusHeading()
{
    m_heading->setFocus();
    m_scrollArea->verticalScrollBar()->setValue(0);
}

void Page::setHeading(const QString &heading, const QString &explanation)
{
    m_heading->setText(printable(heading));
    m_explanation->setText(printable(explanation));
    m_explanation->setVisible(!explanation.isEmpty());
}

void Page::addToBody(QWidget *widget, int stretch)
{
    m_body->insertWidget(m_body->count() - 1, widget, stretch);
    if (stretch > 0)
        m_body->setStretch(m_body->count() - 1, 0);
}

void Page::addBackButton()
{
    addButton(tr("&Back"), [this] { emit pageRequested(previousPage()); });
}

QPushButton *Page::addButton(const QString &text, const std::function<void()> &onClick)
{
    QPushButton *button = makeButton(text, onClick);
    m_buttons->addWidget(button);
    return button;
}

QPushButton *Page::addPrimaryButton(const QString &text, const std::function<void()> &onClick)
{
    QPushButton *button = addButton(text, onClick);
    button->setProperty("primary", true);
    return button;
}

void Page::addFooterLink(QPushButton *link)
{
    m_buttons->addWidget(link);
}

void Page::review(const Goal::Any &goal)
{
    m_wizard.plan(goal, this, [this](const Result<Proposal> &proposal) { carryOn(proposal); });
}

void Page::carryOn(const Result<Proposal> &proposal)
{
    if (!proposal && proposal.error().code == UpToDateCode)
        return showMessage(this, proposal.error().message.translated());
    if (!proposal)
        return showError(this, proposal.error());
    if (proposal->needsReview)
        m_wizard.setFixedProposal(*proposal);
    else
        m_wizard.startRun(proposal->plan);
    emit pageRequested(proposal->needsReview ? PageId::Review : PageId::Progress);
}

void Page::setNote(const QString &text)
{
    m_note->setText(printable(text));
}
