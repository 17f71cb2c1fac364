#include "packagelist.h"

#include "ui/theme/icons.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace {

enum Role { BarStartRole = Qt::UserRole, BarEndRole, ToneRole };

Tone toneOf(const PackageStatus &package)
{
    if (package.state == PackageState::Done)
        return Tone::Good;
    if (package.state == PackageState::Failed)
        return Tone::Error;
    return package.isActive() ? Tone::Accent : Tone::Secondary;
}

QString iconNameOf(const PackageStatus &package)
{
    switch (package.state) {
    case PackageState::Waiting:
        return "waiting";
    case PackageState::Authorizing:
        return "lock";
    case PackageState::Done:
        return "ok";
    case PackageState::Failed:
        return "error";
    default:
        return package.isActive() ? QString("running") : QString("skipped");
    }
}

class BarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        constexpr double Thickness = 6;
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar(option.rect.left() + Theme::space(2),
                   option.rect.center().y() - Thickness / 2 + 1,
                   option.rect.width() - Theme::space(4), Thickness);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(Theme::lineColor());
        painter->drawRoundedRect(bar, Thickness / 2, Thickness / 2);
        double before = bar.width() * index.data(BarStartRole).toDouble();
        double after = bar.width() * (1 - index.data(BarEndRole).toDouble());
        if (option.direction == Qt::RightToLeft)
            std::swap(before, after);
        bar.adjust(before, 0, -after, 0);
        painter->setBrush(Theme::color(Tone(index.data(ToneRole).toInt())));
        painter->drawRoundedRect(bar, Thickness / 2, Thickness / 2);
        painter->restore();
    }
};

} // namespace

void PackageModel::show(const RunState &state, qint64 nowMs)
{
    const bool isOtherRun = state.fingerprint() != m_state.fingerprint()
                            || state.packages().size() != m_state.packages().size();
    if (isOtherRun)
        beginResetModel();
    m_state = state;
    m_nowMs = nowMs;
    if (isOtherRun)
        endResetModel();
    else if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void PackageModel::setTimeline(bool isTimeline)
{
    m_isTimeline = isTimeline;
    show(m_state, m_nowMs);
}

std::pair<double, double> PackageModel::barOf(const PackageStatus &package) const
{
    constexpr double ThinnestBar = 0.012;
    if (!m_isTimeline)
        return {0, package.fraction()};
    if (!package.startedMs || m_nowMs <= 0)
        return {};
    const double start = std::min(double(*package.startedMs) / double(m_nowMs), 1 - ThinnestBar);
    const double end = package.isActive() ? 1 : double(package.finishedMs) / double(m_nowMs);
    return {start, std::max(end, start + ThinnestBar)};
}

int PackageModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_state.packages().size());
}

int PackageModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PackageModel::data(const QModelIndex &index, int role) const
{
    const PackageStatus &package = m_state.packages().at(index.row());
    const int column = index.column();
    const bool isYielding = m_state.isYielding(package);
    const Tone tone = isYielding ? Tone::Secondary : toneOf(package);
    switch (role) {
    case Qt::DisplayRole:
        if (column == Name) // a part is indented
            return QString(QString(package.partOf.isEmpty() ? 0 : 1, QChar(0x2003))
                           + package.title.translated());
        if (column == Status)
            return m_state.statusOf(package).translated();
        return column == Detail ? m_state.detailOf(package, m_nowMs).translated() : QVariant();
    case Qt::DecorationRole:
        if (column != Name)
            return {};
        return themedIcon(isYielding ? QString("waiting") : iconNameOf(package), tone);
    case Qt::ForegroundRole:
        return Theme::color(column == Name     ? Tone::Text
                            : column == Status ? tone
                                               : Tone::Secondary);
    case Qt::AccessibleTextRole:
        return tr("%1, %2, %3 percent")
            .arg(package.title.translated(), m_state.statusOf(package).translated(),
                 QString::number(int(package.fraction() * 100)));
    case Qt::ToolTipRole: {
        const QString text = data(index, Qt::DisplayRole).toString();
        if (column != Detail || text.isEmpty())
            return {};
        return QString("<qt>%1</qt>").arg(text.toHtmlEscaped());
    }
    case BarStartRole:
        return barOf(package).first;
    case BarEndRole:
        return barOf(package).second;
    case ToneRole:
        return int(tone);
    default:
        return {};
    }
}

PackageList::PackageList(PackageModel *model)
{
    setModel(model);
    setAccessibleName(PackageModel::tr("Packages"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setItemDelegateForColumn(PackageModel::Bar, new BarDelegate(this));
    header()->setStretchLastSection(false);
    setBarsWide(false);
}

void PackageList::setBarsWide(bool areWide)
{
    header()->setSectionResizeMode(areWide ? QHeaderView::Fixed : QHeaderView::Stretch);
    header()->setSectionResizeMode(PackageModel::Status, QHeaderView::Fixed);
    header()->setSectionResizeMode(PackageModel::Bar,
                                   areWide ? QHeaderView::Stretch : QHeaderView::Fixed);
    header()->resizeSection(PackageModel::Status, Theme::space(36));
    if (areWide) {
        header()->resizeSection(PackageModel::Name, Theme::space(48));
        header()->resizeSection(PackageModel::Detail, Theme::space(44));
    } else {
        header()->resizeSection(PackageModel::Bar, Theme::space(40));
    }
}
