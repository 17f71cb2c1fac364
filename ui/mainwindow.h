#pragma once

#include "pages/page.h"
#include "wizardstate.h"

#include <QMainWindow>

class QStackedWidget;
class Sidebar;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(const Sysroot &root, const Request &request);
    ~MainWindow() override;

    void showPage(PageId id);
    void openApplication(const QString &id);
    Page *currentPage() const;

private:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    void buildContents();
    void restoreTorchIfSwapped();
    Page *page(PageId id);
    void showPosition();
    void askAboutRunningInstall();

    WizardState m_wizard;
    Sidebar *m_sidebar = nullptr;
    QStackedWidget *m_stack = nullptr;
    QMap<PageId, Page *> m_pages;
    PageId m_current = PageId::Home;
    bool m_isInJourney = false;
    bool m_mayClose = false;
    bool m_wasPainted = false;
};
