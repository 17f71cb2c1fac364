#pragma once

#include "ui/widgets/parts.h"

class QCheckBox;
class QGridLayout;
class WizardState;

// The applications that a new setup is to come with.
class ApplicationChoice : public Card
{
    Q_OBJECT

public:
    explicit ApplicationChoice(WizardState &wizard);

    void refresh();

private:
    WizardState &m_wizard;
    QGridLayout *m_grid;
    QMap<QString, QCheckBox *> m_boxes;
};
