#include "logview.h"

#include "ui/theme/theme.h"

#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace {

class LogColours : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

private:
    void highlightBlock(const QString &line) override
    {
        QTextCharFormat format;
        if (isErrorLine(line)) {
            format.setForeground(Theme::color(Tone::Error));
            format.setFontWeight(QFont::Bold);
        } else if (isWarningLine(line)) {
            format.setForeground(Theme::color(Tone::Warning));
        } else if (line.startsWith("$ ")) {
            format.setForeground(Theme::color(Tone::Accent));
        } else {
            return;
        }
        setFormat(0, int(line.size()), format);
    }
};

} // namespace

LogView::LogView()
    : m_colours(new LogColours(document()))
{
    constexpr int MostLines = 5000;
    setReadOnly(true);
    setFont(Theme::fixedFont());
    setLineWrapMode(NoWrap);
    setMaximumBlockCount(MostLines);
    setTabChangesFocus(true);
    setPlaceholderText(tr("Nothing has been written to this log yet."));
    connect(&m_reader, &QFutureWatcherBase::finished, this, &LogView::take);
    connect(&m_timer, &QTimer::timeout, this, &LogView::poll);
    // The end also moves when the view is resized, or gains a scroll bar.
    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int end) {
        if (m_isAtEnd && !m_showsExcerpt)
            bar->setValue(end);
    });
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        m_isAtEnd = value == bar->maximum();
        emit followingChanged();
    });
    connect(this, &QPlainTextEdit::selectionChanged, this, &LogView::followingChanged);
    m_timer.start(200ms);
}

void LogView::follow(const QString &path)
{
    if (path == m_tail.path)
        return;
    m_tail.path = path;
    returnToEnd();
}

void LogView::returnToEnd()
{
    m_tail = {m_tail.path};
    m_showsExcerpt = false;
    m_reader.cancel(); // what it is reading continues lines that are now gone
    clear();
    m_isAtEnd = true;
    emit followingChanged();
    poll();
}

void LogView::showExcerpt(const LogExcerpt &excerpt)
{
    m_showsExcerpt = true;
    setPlainText(excerpt.lines.join(u'\n'));
    QTextCursor cursor(document()->findBlockByNumber(int(excerpt.foundLine)));
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    centerCursor();
    emit followingChanged();
}

bool LogView::isFollowing() const
{
    return !m_showsExcerpt && !textCursor().hasSelection() && m_isAtEnd;
}

void LogView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && !document()->isEmpty())
        m_colours->rehighlight();
    QPlainTextEdit::changeEvent(event);
}

void LogView::poll()
{
    if (isVisible() && !m_showsExcerpt && !m_tail.path.isEmpty() && !m_reader.isRunning())
        m_reader.setFuture(QtConcurrent::run(&LogTail::advanced, m_tail));
}

void LogView::take()
{
    if (m_reader.isCanceled() || m_showsExcerpt)
        return;
    const LogTail next = m_reader.result();
    // What the reader has scrolled back to, or selected, stays where it is until they return.
    if (!isFollowing() && next.fileId == m_tail.fileId)
        return;
    QScrollBar *bar = verticalScrollBar();
    m_tail = next;
    if (next.hasGap)
        clear();
    if (next.newLines.isEmpty())
        return;
    const int column = horizontalScrollBar()->value();
    appendPlainText(next.newLines.join(u'\n'));
    bar->setValue(bar->maximum());
    m_isAtEnd = true;
    horizontalScrollBar()->setValue(column);
}
