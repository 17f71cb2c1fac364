#include "theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOptionButton>

namespace {

struct Colors
{
    QColor window;
    QColor card;
    QColor line;
    std::array<QColor, 7> tones;
};

// Every text tone has a contrast above 5:1 on both backgrounds.
const Colors LightColors{0xF5F6F8,
                         0xFFFFFF,
                         0xD9DDE3,
                         {0x1C1F24, 0x565D68, 0x1A5FB4, 0x1B7038, 0x8A5A00, 0xB3261E, 0xFFFFFF}};
const Colors DarkColors{0x1E2024,
                        0x2A2D33,
                        0x42464F,
                        {0xECEEF1, 0xA9B0BB, 0x7FB2F5, 0x6FD08C, 0xF0BE55, 0xFF8F87, 0x10233D}};

const Colors *s_colors = &LightColors;
Appearance s_appearance = Appearance::System;
bool s_desktopIsDark = false;

QColor mixed(const QColor &base, const QColor &tint, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(base.redF(), tint.redF()), mix(base.greenF(), tint.greenF()),
                            mix(base.blueF(), tint.blueF()));
}

// Fusion outlines these with a darker window colour, which cannot be seen on a dark window.
class OutlinedIndicators : public QProxyStyle
{
public:
    using QProxyStyle::QProxyStyle;

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        if (!button || (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton))
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, QColor(0xC0C6D0));
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

// Before our palette is set, since Qt then forgets the desktop's. Qt 6.4 has nothing else to go by.
void watchDesktop()
{
    s_desktopIsDark = QApplication::palette().window().color().lightness()
                      < QApplication::palette().windowText().color().lightness();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints *hints = QApplication::styleHints();
    if (hints->colorScheme() != Qt::ColorScheme::Unknown)
        s_desktopIsDark = hints->colorScheme() == Qt::ColorScheme::Dark;
    QObject::connect(hints, &QStyleHints::colorSchemeChanged, qApp, [](Qt::ColorScheme scheme) {
        s_desktopIsDark = scheme == Qt::ColorScheme::Dark;
        Theme::apply(s_appearance);
    });
#endif
}

QPalette makePalette()
{
    const QColor text = Theme::color(Tone::Text);
    QPalette palette(s_colors->card, s_colors->window);
    palette.setColor(QPalette::Base, s_colors->card);
    palette.setColor(QPalette::AlternateBase, s_colors->window);
    palette.setColor(QPalette::ToolTipBase, s_colors->card);
    palette.setColor(QPalette::Highlight, Theme::color(Tone::Accent));
    palette.setColor(QPalette::HighlightedText, Theme::color(Tone::OnAccent));
    palette.setColor(QPalette::Link, Theme::color(Tone::Accent));
    palette.setColor(QPalette::PlaceholderText, Theme::color(Tone::Secondary));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(s_colors->window, text, 0.45F));
    }
    return palette;
}

QString makeStyleSheet()
{
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QColor accent = Theme::color(Tone::Accent);
    const QColor text = Theme::color(Tone::Text);
    const QList<std::pair<QString, QColor>> names{{"window", s_colors->window},
                                                  {"card", s_colors->card},
                                                  {"line", s_colors->line},
                                                  {"edge", mixed(s_colors->line, text, 0.2F)},
                                                  {"faint", mixed(s_colors->window, text, 0.45F)},
                                                  {"text", text},
                                                  {"secondary", Theme::color(Tone::Secondary)},
                                                  {"accent", accent},
                                                  {"pressed", mixed(accent, text, 0.2F)},
                                                  {"tint", mixed(s_colors->card, accent, 0.12F)},
                                                  {"onAccent", Theme::color(Tone::OnAccent)}};
    for (const auto &[name, color] : names)
        sheet.replace(u'@' + name, color.name());
    return sheet;
}

} // namespace

void Theme::apply(Appearance appearance)
{
    if (qApp->styleSheet().isEmpty()) {
        watchDesktop();
        QApplication::setStyle(new OutlinedIndicators("Fusion"));
    }
    s_appearance = appearance;
    const bool followsDarkDesktop = s_desktopIsDark && s_appearance == Appearance::System;
    s_colors = followsDarkDesktop || s_appearance == Appearance::Dark ? &DarkColors : &LightColors;
    QApplication::setPalette(makePalette());
    qApp->setStyleSheet(makeStyleSheet());
}

QColor Theme::color(Tone tone)
{
    return s_colors->tones.at(size_t(tone));
}

QColor Theme::lineColor()
{
    return s_colors->line;
}

QFont Theme::fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.92);
    return font;
}

int Theme::space(int quarters)
{
    return QFontMetrics(QApplication::font()).height() * quarters / 4;
}
