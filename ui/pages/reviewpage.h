#pragma once

#include "page.h"

#include "core/plan/plan.h"

#include <QTimer>

class QLineEdit;

class ReviewPage : public Page
{
    Q_OBJECT

public:
    explicit ReviewPage(WizardState &wizard);

    void setOrigin(PageId page) { m_origin = page; }
    void enter() override;
    PageId previousPage() const override;

private:
    void replan();
    void showReview(const Result<Proposal> &review);
    void showPlan(const Plan &plan, const Findings &advice);
    Card *makeSystemCard(const Plan &plan);
    Card *makeSourcesCard(const Plan &plan);
    void chooseLocation();
    void chooseLocalSource(const QString &name);
    void exportContainer();

    Column *m_obstacles;
    Column *m_facts;
    QWidget *m_locationRow;
    QLineEdit *m_location;
    Column *m_details;
    QPushButton *m_export;
    QPushButton *m_start;
    PageId m_origin = PageId::Setups;
    QTimer m_typingPause;
    std::optional<Plan> m_plan;
    int m_request = 0;
};
