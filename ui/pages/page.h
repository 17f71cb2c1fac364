#pragma once

#include "core/planner/planner.h"
#include "ui/widgets/parts.h"

class WizardState;
class QScrollArea;

enum class PageId {
    Home,
    Setups,
    Machine,
    Recommendation,
    Review,
    Progress,
    Checks,
    Monitor,
    Diagnosis,
    Applications
};

inline constexpr std::array WizardSteps{PageId::Machine,  PageId::Recommendation, PageId::Review,
                                        PageId::Progress, PageId::Checks,         PageId::Monitor};
// From one; nothing for a page outside the wizard.
std::optional<int> stepNumberOf(PageId page);

// A heading, a body that scrolls, and a fixed row of buttons with one primary action.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(WizardState &wizard);

    // Called each time the user arrives.
    virtual void enter() {}
    virtual PageId previousPage() const { return PageId::Home; }
    // Files that a support bundle opened from here should start with.
    virtual QStringList bundleAttachments() const { return {}; }
    // Shown above the heading when the window is too narrow for the sidebar.
    void setPosition(const QString &text);
    void focusHeading();
    // Has the goal planned, and then opens Review, or says why there is no plan.
    void review(const Goal::Any &goal);
    // Opens Review for it; a run that only goes on as agreed starts at once.
    void carryOn(const Result<Proposal> &proposal);

signals:
    void pageRequested(PageId page);
    // Opens the preview of a support bundle.
    void bundleRequested();

protected:
    WizardState &wizard() const { return m_wizard; }
    void setHeading(const QString &heading, const QString &explanation = {});
    // Bodies without a stretching widget are pushed to the top.
    void addToBody(QWidget *widget, int stretch = 0);
    void addBackButton();
    QPushButton *addButton(const QString &text, const std::function<void()> &onClick);
    QPushButton *addPrimaryButton(const QString &text, const std::function<void()> &onClick);
    void addFooterLink(QPushButton *link);
    // Beside the buttons: mostly why the primary one is disabled.
    void setNote(const QString &text);

private:
    WizardState &m_wizard;
    QLabel *m_position;
    QLabel *m_heading;
    QLabel *m_explanation;
    QLabel *m_note;
    QScrollArea *m_scrollArea;
    QVBoxLayout *m_body;
    QHBoxLayout *m_buttons;
};
