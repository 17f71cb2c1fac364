#pragma once

#include "parts.h"

#include "core/apps/applist.h"
#include "ui/backgroundjob.h"

#include <QSet>
#include <QTimer>
#include <map>

class Page;
class WizardState;

// A card for each application, with what can be done with it now. It keeps itself up to date while
// it is on show, and hides when it has none.
class ApplicationList : public Column
{
    Q_OBJECT

public:
    enum class Scope { All, Present };

    ApplicationList(Page &page, WizardState &wizard, Scope scope);

    // Of this setup only; without one, of any.
    void refresh(const QString &prefix = {});
    void forget();
    // Starts it if need be, and opens it.
    void open(const QString &id);

private:
    void look();
    void showEntries();
    Card *makeCard(const AppEntry &entry);
    QPushButton *makeMoreButton(const AppEntry &entry);
    void start(const AppEntry &entry);
    void perform(const std::function<Result<>()> &action);

    Page &m_page;
    WizardState &m_wizard;
    Scope m_scope;
    QString m_prefix;
    QList<AppEntry> m_entries;
    QJsonArray m_shown;
    QString m_toOpen;
    std::map<QString, BackgroundJob> m_starts;
    QSet<QString> m_starting;
    QTimer m_timer;
};
