#include "applogdialog.h"

#include "sheet.h"
#include "ui/theme/theme.h"
#include "ui/widgets/logpane.h"

void showApplicationLog(QWidget *parent, const AppEntry &application)
{
    auto *sheet = new Sheet(LogPane::tr("Log of %1").arg(application.name.translated()), parent);
    auto *log = new LogPane;
    log->setMinimumHeight(Theme::space(70));
    log->follow({}, applicationLogFile(application.id));
    sheet->add(log, 1);
    sheet->open();
}
