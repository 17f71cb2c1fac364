#include "sidebar.h"

#include "ui/theme/icons.h"

#include <QPainter>
#include <QStyle>

namespace {

class StepButton : public QAbstractButton
{
public:
    // With a number it is a step of the wizard, otherwise a place with an icon.
    StepButton(const QString &title, std::optional<int> number, const QString &iconName)
        : m_number(number)
        , m_iconName(iconName)
    {
        setText(title);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override
    {
        QFont bold = font();
        bold.setBold(true);
        return {QFontMetrics(bold).horizontalAdvance(text()) + Theme::space(14), Theme::space(9)};
    }

private:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QColor tint = Theme::color(Tone::Accent);
        tint.setAlphaF(isChecked() ? 0.14F : underMouse() && isEnabled() ? 0.07F : 0);
        painter.setPen(hasFocus() ? QPen(Theme::color(Tone::Accent)) : QPen(Qt::NoPen));
        painter.setBrush(tint);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        const int side = Theme::space(5) + 2;
        const QRect mark = QStyle::visualRect(layoutDirection(), rect(),
                                              {Theme::space(2), (height() - side) / 2, side, side});
        if (m_number)
            paintNumber(painter, mark);
        else
            themedIcon(m_iconName, isChecked() ? Tone::Accent : Tone::Secondary)
                .paint(&painter, mark);

        QFont titleFont = font();
        titleFont.setBold(isChecked());
        painter.setFont(titleFont);
        painter.setPen(Theme::color(isChecked()   ? Tone::Accent
                                    : isEnabled() ? Tone::Text
                                                  : Tone::Secondary));
        painter.drawText(QStyle::visualRect(layoutDirection(), rect(),
                                            rect().adjusted(side + Theme::space(5), 0, 0, 0)),
                         Qt::AlignVCenter, text());
    }

    void paintNumber(QPainter &painter, const QRect &mark) const
    {
        const bool isDone = property("done").toBool();
        const QColor color = Theme::color(isChecked() ? Tone::Accent
                                          : isDone    ? Tone::Good
                                                      : Tone::Secondary);
        painter.setPen(QPen(color, 1.2));
        painter.setBrush(isChecked() ? QBrush(color) : QBrush());
        painter.drawEllipse(QRectF(mark).adjusted(1, 1, -1, -1));
        if (isDone)
            return themedIcon("check", Tone::Good).paint(&painter, mark.adjusted(4, 4, -4, -4));
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        small.setBold(true);
        painter.setFont(small);
        painter.setPen(isChecked() ? Theme::color(Tone::OnAccent) : color);
        painter.drawText(mark, Qt::AlignCenter, QString::number(*m_number));
    }

    std::optional<int> m_number;
    QString m_iconName;
};

} // namespace

Sidebar::Sidebar()
{
    setObjectName("sidebar");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(Theme::space(3), Theme::space(5), Theme::space(3), Theme::space(3));
    column->setSpacing(2);
    QLabel *name = makeLabel(tr("ROCm Setup\nAssistant"), TextStyle::Strong);
    name->setTextInteractionFlags(Qt::NoTextInteraction);
    QWidget *brand = makeRow({makeIcon(themedIcon("application", Tone::Accent), 9), name});
    brand->setContentsMargins(Theme::space(1), 0, 0, Theme::space(5));
    column->addWidget(brand);

    const auto add = [&](PageId page, const QString &iconName = {}) {
        auto *button = new StepButton(titleOf(page), stepNumberOf(page), iconName);
        connect(button, &QAbstractButton::toggled, this, [this, page] { emit pageChosen(page); });
        m_buttons.insert(page, button);
        column->addWidget(button);
    };
    add(PageId::Home, "home");
    add(PageId::Applications, "apps");
    add(PageId::Setups, "setups");
    add(PageId::Diagnosis, "diagnose");
    column->addSpacing(Theme::space(4));
    for (const PageId page : WizardSteps)
        add(page);
    column->addStretch();
}

void Sidebar::showPosition(PageId current, bool isInJourney, bool hasRun)
{
    for (const auto &[page, button] : m_buttons.asKeyValueRange()) {
        const bool isPassed =
            isInJourney && stepNumberOf(page) && stepNumberOf(page) < stepNumberOf(current);
        const bool needsEarlierSteps = page == PageId::Recommendation || page == PageId::Review;
        setCheckedQuietly(button, page == current);
        button->setProperty("done", isPassed);
        button->setEnabled(page == current
                           || (page == PageId::Progress ? hasRun : !needsEarlierSteps || isPassed));
        button->update();
    }
}

QString Sidebar::titleOf(PageId page)
{
    const std::array titles{tr("Home"),           tr("Your setups"), tr("Your machine"),
                            tr("Recommendation"), tr("Review"),      tr("Install"),
                            tr("Checks"),         tr("Monitor"),     tr("Explain a log"),
                            tr("Applications")};
    return titles.at(size_t(page));
}
