#pragma once

#include "core/advice/advice.h"
#include "core/catalogue/cataloguestore.h"
#include "core/client/runclient.h"
#include "core/machine/sysroot.h"
#include "core/planner/planner.h"

#include <QPointer>

// What the pages share: the machine, the user's request and what follows from them. It decides
// nothing; it asks the core, off the window's thread where that means the disk.
class WizardState : public QObject
{
    Q_OBJECT

public:
    WizardState(const Sysroot &root, const Request &request);
    ~WizardState() override;

    const Sysroot &root() const { return m_root; }
    const ActiveCatalogue &activeCatalogue() const { return m_active; }
    const Catalogue &catalogue() const { return m_active.catalogue; }

    // Reads the catalogue and the machine again.
    void detect();
    const std::optional<Machine> &machine() const { return m_machine; }
    Findings machineFindings() const;

    // Asks the indexes for these GPUs, unless it has already or the user has turned that off.
    void lookForReleases();
    // What it is doing about that, or why it could not; empty if there is nothing to say.
    QString releaseStatus() const { return m_releaseStatus; }

    // Without a stack, which chooseStack() sets. After a change that bears on the advice, call
    // readvise().
    Request request;
    void readvise();
    void wantComponent(const QString &id, bool isWanted);
    // With what the window was started with that holds for any setup: its recipes and mirror.
    Request requestForApplication() const;
    // For the last request that could be met; requestError() says if the present one cannot.
    const Advice &advice() const { return m_advice; }
    const std::optional<Error> &requestError() const { return m_requestError; }
    std::optional<Choice> choice() const;
    // An empty id follows the recommendation.
    void chooseStack(const QString &id);
    // For the chosen stack, without the options that it does not take.
    Request chosenRequest() const;
    // Makes a choice for an existing setup's GPUs and components the one to review.
    void adopt(const Choice &choice, const Setup &setup);

    // Runs the planner in the background. The answer comes unless the receiver is gone by then.
    using GoalMaker = std::function<Result<Goal::Any>()>; // may block
    using Answer = std::function<void(const Result<Proposal> &)>;
    void plan(const GoalMaker &makeGoal, QObject *receiver, const Answer &then) const;
    void plan(const Goal::Any &goal, QObject *receiver, const Answer &then) const;

    // Reviewed instead of the choice: all that is not a new install.
    const std::optional<Proposal> &fixedProposal() const { return m_fixedProposal; }
    void setFixedProposal(const std::optional<Proposal> &proposal);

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
    void releaseStatusChanged();

private:
    Result<> admitNamedStack();
    void replaceRun();

    Sysroot m_root;
    ActiveCatalogue m_active;
    std::optional<Machine> m_machine;
    QJsonObject m_shownFacts;
    Advice m_advice;
    std::optional<Error> m_requestError;
    QString m_stack;
    bool m_isStackNamed = false; // on the command line, so that no other may take its place
    std::optional<Proposal> m_fixedProposal;
    bool m_fixedProposalWasStarted = false;
    RunClient *m_run = nullptr;
    QSet<QString> m_askedFor;
    QPointer<Task> m_survey;
    QString m_releaseStatus;
};
