#include "helpdialog.h"

#include "core/base/files.h"
#include "core/catalogue/cataloguestore.h"
#include "sheet.h"

#include <QEvent>
#include <QMenu>
#include <QRegularExpression>
#include <QTextBrowser>

namespace {

class ManualBrowser : public QTextBrowser
{
    // Without the pictures, which show the very window that the reader has open.
    QVariant loadResource(int, const QUrl &name) override
    {
        static const QRegularExpression picture(R"(!\[.*\]\(.*\))");
        const QString page = ":/docs/" + name.fileName();
        return readTextFile(page, 1 << 20).value_or(QString()).remove(picture);
    }

    // Links take their colour when the page is read.
    void changeEvent(QEvent *event) override
    {
        QTextBrowser::changeEvent(event);
        if (event->type() == QEvent::PaletteChange)
            reload();
    }
};

void showAbout(QWidget *parent)
{
    auto *sheet = new Sheet(Text::tr("About ROCm Setup Assistant").translated(), parent);
    sheet->add(makeFactGrid(
        {{Text::tr("Version"), QString(ASSISTANT_VERSION)},
         {Text::tr("Catalogue"), activeCatalogue().catalogue.date.toString(Qt::ISODate)},
         {QString("Qt"), QString::fromLatin1(qVersion())},
         {Text::tr("Licence"), QString("MIT")}}));
    sheet->add(makeLabel(Text::tr("It is not a product of AMD's, and it has not been tested on AMD "
                                  "hardware. Its advice rests on other people's reports, and each "
                                  "recommendation says how strong those are.")
                             .translated()));
    sheet->open();
}

} // namespace

void showManual(QWidget *parent)
{
    auto *sheet = new Sheet(Text::tr("Manual").translated(), parent);
    auto *browser = new ManualBrowser;
    browser->setOpenExternalLinks(true);
    browser->setAccessibleName(sheet->windowTitle());
    browser->setSource(QUrl("qrc:/docs/guide.md"));
    sheet->add(browser, 1);
    QPushButton *back =
        sheet->addButton(Text::tr("&Back").translated(), [browser] { browser->backward(); });
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    sheet->resize(parent->window()->size() * 0.92);
    sheet->open();
}

QPushButton *makeHelpMenu()
{
    QPushButton *button = makeLink(Text::tr("&Help").translated(), [] {});
    auto *menu = new QMenu(button);
    menu->addAction(Text::tr("Manual").translated(), button,
                    [button] { showManual(button->window()); });
    menu->addAction(Text::tr("About ROCm Setup Assistant").translated(), button,
                    [button] { showAbout(button->window()); });
    button->setMenu(menu);
    return button;
}
