#pragma once

#include "ui/pages/page.h"

#include <QFrame>

class QAbstractButton;

// Shows the whole wizard and where the user is in it.
class Sidebar : public QFrame
{
    Q_OBJECT

public:
    Sidebar();

    // Steps before the current one are ticked only when the user came by way of them.
    void showPosition(PageId current, bool isInJourney, bool hasRun);

    static QString titleOf(PageId page);

signals:
    void pageChosen(PageId page);

private:
    QMap<PageId, QAbstractButton *> m_buttons;
};
