#pragma once

#include "core/base/lists.h"
#include "sandbox.h"
#include "ui/mainwindow.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPlainTextEdit>

// Drives the real widgets, as a user would: by what they say.
class WindowDriver
{
protected:
    void open(const Sysroot &root = {}, const Request &request = {})
    {
        m_window = std::make_unique<MainWindow>(root, request);
        m_window->show();
    }

    template<typename Widget>
    QList<Widget *> visible() const
    {
        return filtered(m_window->findChildren<Widget *>(),
                        [](const Widget *widget) { return widget->isVisible(); });
    }

    QString text() const
    {
        return (mapped(visible<QLabel>(), &QLabel::text)
                + mapped(visible<QPlainTextEdit>(), &QPlainTextEdit::toPlainText))
            .join(u'\n');
    }

    // The last, so that a page's or a dialog's button wins over the sidebar's.
    QAbstractButton *button(const QString &name) const
    {
        QAbstractButton *found = nullptr;
        for (QAbstractButton *candidate : visible<QAbstractButton>()) {
            if (candidate->isEnabled()
                && (candidate->text().remove(u'&').startsWith(name)
                    || candidate->accessibleName() == name))
                found = candidate;
        }
        return found;
    }

    [[nodiscard]] bool click(const QString &name) const
    {
        if (!QTest::qWaitFor([&] { return button(name) != nullptr; }, 30'000))
            return false;
        QTest::mouseClick(button(name), Qt::LeftButton, {}, QPoint(8, button(name)->height() / 2));
        return true;
    }

    [[nodiscard]] bool shows(const QString &part) const
    {
        if (QTest::qWaitFor([&] { return text().contains(part); }, 30'000))
            return true;
        qWarning().noquote() << text();
        return false;
    }

    std::optional<Sandbox> m_box;
    std::unique_ptr<MainWindow> m_window;
};
