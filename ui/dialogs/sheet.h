#pragma once

#include "core/base/result.h"
#include "ui/widgets/parts.h"

#include <QDialog>

class QDialogButtonBox;

// The frame of our dialogs: a title, contents and a button row. It deletes itself when closed.
class Sheet : public QDialog
{
public:
    Sheet(const QString &title, QWidget *parent);

    void add(QWidget *widget, int stretch = 0) { m_contents->add(widget, stretch); }
    QPushButton *addButton(const QString &text, const std::function<void()> &onClick);
    // Never the default button, so that Enter confirms nothing by accident.
    QPushButton *addConfirmButton(const QString &text, const std::function<void()> &onClick);
    // While it works it stays open, so that it can show the outcome.
    void setWorking(bool isWorking);
    // Does the work in the background, shows its error if it has one, and is then accepted.
    void finishWith(const std::function<Result<>()> &work);

    void reject() override;

private:
    Column *m_contents;
    QDialogButtonBox *m_buttons;
};

QWidget *makeTextList(const QStringList &lines);
