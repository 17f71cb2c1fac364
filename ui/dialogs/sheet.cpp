#include "sheet.h"

#include "core/base/background.h"
#include "core/base/words.h"
#include "ui/theme/theme.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>

Sheet::Sheet(const QString &title, QWidget *parent)
    : QDialog(parent)
    , m_contents(new Column)
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Close))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(Theme::space(150));
    m_buttons->button(QDialogButtonBox::Close)->setIcon({});
    m_buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto *column = new QVBoxLayout(this);
    const int margin = Theme::space(5);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(Theme::space(4));
    column->addWidget(makeLabel(title, TextStyle::Title));
    column->addWidget(m_contents, 1);
    column->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QPushButton *Sheet::addButton(const QString &text, const std::function<void()> &onClick)
{
    QPushButton *button = makeButton(text, onClick);
    button->setAutoDefault(false);
    m_buttons->addButton(button, QDialogButtonBox::ActionRole);
    return button;
}

QPushButton *Sheet::addConfirmButton(const QString &text, const std::function<void()> &onClick)
{
    QPushButton *button = makeButton(text, onClick);
    button->setProperty("primary", true);
    button->setAutoDefault(false);
    m_buttons->addButton(button, QDialogButtonBox::ApplyRole);
    return button;
}

void Sheet::setWorking(bool isWorking)
{
    m_buttons->setEnabled(!isWorking);
}

void Sheet::finishWith(const std::function<Result<>()> &work)
{
    setWorking(true);
    inBackground(this, work, [this](const Result<> &result) {
        if (!result)
            showError(parentWidget(), result.error());
        accept();
    });
}

void Sheet::reject()
{
    if (m_buttons->isEnabled())
        QDialog::reject();
}

QWidget *makeTextList(const QStringList &lines)
{
    auto *view = new QPlainTextEdit(printable(lines.join(u'\n')));
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setFont(Theme::fixedFont());
    view->setMinimumHeight(Theme::space(30));
    return view;
}
