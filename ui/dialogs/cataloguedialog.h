#pragma once

#include "sheet.h"

#include "core/catalogue/cataloguestore.h"

class WizardState;
class QLineEdit;

// Loads a newer catalogue, after showing which commands and addresses it changes.
class CatalogueDialog : public Sheet
{
    Q_OBJECT

public:
    CatalogueDialog(WizardState &wizard, QWidget *parent);

private:
    void fetch();
    void showUpdate(const Result<CatalogueUpdate> &update);
    void change(const std::function<Result<>()> &action);

    WizardState &m_wizard;
    QLineEdit *m_place;
    Column *m_preview;
    QPushButton *m_use;
    std::optional<CatalogueUpdate> m_update;
};
