#pragma once

#include "page.h"

#include "core/setups/setuplist.h"
#include "core/system/changelog.h"

class SetupsPage : public Page
{
    Q_OBJECT

public:
    explicit SetupsPage(WizardState &wizard);

    void enter() override;

private:
    struct Overview
    {
        Result<QList<SetupEntry>> setups;
        QString previous;
        qint64 cacheBytes = 0;
        QList<ChangeRecord> changes;
    };

    void showOverview(const Overview &overview);
    Card *makeSetupCard(const SetupEntry &entry, bool isPrevious);
    QPushButton *makeMoreButton(const Setup &setup);
    Card *makeChangesCard(const QList<ChangeRecord> &changes);
    // Runs it in the background, then shows its error or the new state of things.
    void perform(const std::function<Result<>()> &action);

    void saveExport(const Setup &setup);
    void importSetup();

    void createProject(const Setup &setup);

    Column *m_contents;
};
