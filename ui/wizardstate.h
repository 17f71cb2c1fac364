#pragma once

#include "core/catalogue/cataloguestore.h"
#include "core/client/runclient.h"
#include "core/machine/sysroot.h"
#include "core/plan/installoptions.h"

// What the pages share: the machine, the user's wishes and what follows from them. It decides
// nothing; it asks the core, off the window's thread where that means the disk.
class WizardState : public QObject
{
    Q_OBJECT

public:
    WizardState(const Sysroot &root, const Wishes &wishes, const InstallOptions &options);
    ~WizardState() override;

    const Sysroot &root() const { return m_root; }
    const ActiveCatalogue &activeCatalogue() const { return m_active; }
    const Catalogue &catalogue() const { return m_active.catalogue; }

    // Reads the catalogue and the machine again.
    void detect();
    const std::optional<Machine> &machine() const { return m_machine; }
    Findings machineFindings() const;

    const Wishes &wishes() const { return m_wishes; }
    void setWishes(const Wishes &wishes);
    // For the last wishes that could be met; wishError() says if the present ones cannot.
    const Advice &advice() const { return m_advice; }
    const std::optional<Error> &wishError() const { return m_wishError; }
    std::optional<Choice> choice() const;
    // An empty id follows the recommendation.
    void chooseStack(const QString &id);
    // Makes a choice for an existing setup's GPUs and components the one to review.
    void adopt(const Choice &choice, const Setup &setup);

    InstallOptions options;
    // Reviewed instead of the choice: a repair, an import, or a system change.
    const std::optional<Plan> &fixedPlan() const { return m_fixedPlan; }
    void setFixedPlan(const std::optional<Plan> &plan);
    // What Checks looks at; empty for the current setup.
    QString prefixToCheck;

    RunClient *run() const { return m_run; }
    bool isRunning() const { return m_run && !m_run->state().isOver(); }
    void startRun(const Plan &plan);
    void attachRun(const RunFolder &folder);

signals:
    void machineChanged();
    void adviceChanged();
    void runChanged();

private:
    void readvise();
    Result<> admitNamedStack();
    void replaceRun();

    Sysroot m_root;
    ActiveCatalogue m_active;
    std::optional<Machine> m_machine;
    QJsonObject m_shownFacts;
    Wishes m_wishes;
    Advice m_advice;
    std::optional<Error> m_wishError;
    QString m_stack;
    bool m_isStackNamed = false; // on the command line, so that no other may take its place
    std::optional<Plan> m_fixedPlan;
    bool m_fixedPlanWasStarted = false;
    RunClient *m_run = nullptr;
};
