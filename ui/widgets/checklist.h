#pragma once

#include "parts.h"

#include "core/checks/allchecks.h"

QIcon iconFor(CheckStatus status);
QIcon runningIcon();
// An icon, a title over its detail, and a word for the state, so that none rests on the icon.
QWidget *makeStatusRow(const QIcon &icon, const QString &title, const QString &status,
                       const QString &detail = {});

// The checks, stage by stage: what has ended, what runs and what waits.
class CheckList : public Card
{
    Q_OBJECT

public:
    CheckList();

    void begin(const QList<Check> &checks);
    void addResult(const CheckResult &result);
    // Drops what has not run.
    void end();

private:
    void showPending();

    Column *m_done;
    Column *m_pending;
    QList<Check> m_remaining;
    std::optional<CheckStage> m_lastStage;
};
