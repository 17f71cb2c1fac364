#pragma once

#include "page.h"

class AdvancedOptions;
class ApplicationChoice;
class QButtonGroup;

class RecommendationPage : public Page
{
    Q_OBJECT

public:
    explicit RecommendationPage(WizardState &wizard);

    void enter() override;
    PageId previousPage() const override { return PageId::Machine; }

private:
    void showAdvice();
    void showChoice();
    void showNote();
    Card *makeChoiceCard(const Choice &choice, bool isRecommended, QButtonGroup *group);

    Column *m_choices;
    ApplicationChoice *m_applications;
    Column *m_findings;
    Column *m_others;
    AdvancedOptions *m_advanced;
    QPushButton *m_next;
};
