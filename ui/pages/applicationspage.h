#pragma once

#include "page.h"

class ApplicationList;

class ApplicationsPage : public Page
{
    Q_OBJECT

public:
    explicit ApplicationsPage(WizardState &wizard);

    void enter() override;
    void open(const QString &id);

private:
    void showEnvironments();

    ApplicationList *m_applications;
    Column *m_environments;
};
