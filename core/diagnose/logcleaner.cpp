#include "logcleaner.h"

#include "core/base/terminalescapes.h"
#include "plaintext.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <vector>

namespace {

constexpr size_t BlockBytes = 128 << 10;
constexpr size_t NarrowestWrap = 30;
constexpr size_t WidestWrap = 320;

// What mail, forums, CI services, syslog and container tools put before each line.
size_t marginLength(std::string_view line)
{
    static const RE2 margin(
        R"((?: |>|│|╰─>|×|#\d+ \d+\.\d+ |[\w.-]+ +\| )"
        R"(|\[ *\d+\.\d+\]|\[\w{3} \w{3} +\d+ [\d:]{8} \d{4}\])"
        R"(|\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?:?)"
        R"((?: \S+ (?:kernel|[\w.-]+\[\d+\]):)?(?: |$))"
        R"(|[A-Z][a-z]{2} +\d+ [\d:]{8}(?:\.\d+)?(?: \S+ (?:kernel|[\w.-]+\[\d+\]):)?)*)",
        RE2::Latin1);
    constexpr size_t Longest = 160;
    re2::StringPiece match;
    const re2::StringPiece start(line.data(), std::min(line.size(), Longest));
    return margin.Match(start, 0, start.size(), RE2::ANCHOR_START, &match, 1) ? match.size() : 0;
}

// Builders and launchers put a label such as "[rocblas configure]" or "[rank0]:" before each line.
// Only its coming back tells it from a message that starts with a bracket.
class Labels
{
public:
    size_t lengthIn(std::string_view line)
    {
        constexpr size_t Longest = 48;
        constexpr size_t MostKnown = 64;
        const bool mayBeLabel =
            line.size() > 1 && line[0] == '[' && line[1] >= 'a' && line[1] <= 'z';
        const size_t end = mayBeLabel ? line.substr(0, Longest).find(']') : line.npos;
        if (end == line.npos)
            return 0;
        if (m_known.size() == MostKnown)
            m_known.clear();
        if (m_known.emplace(line.substr(0, end)).second)
            return 0;
        return std::min(line.find_first_not_of(": ", end + 1), line.size());
    }

private:
    std::set<std::string> m_known;
};

// Of a colour code that wrapping has cut in two.
size_t unfinishedTailLength(std::string_view line)
{
    const size_t last = line.find_last_not_of("0123456789;[");
    return last != line.npos && line[last] == TerminalEscape ? line.size() - last : 0;
}

// One with words could have had a message printed into it.
bool isProgressBar(std::string_view text)
{
    static const RE2 word("[A-Za-z]{4}", RE2::Latin1);
    return text.find('%') != text.npos && !RE2::PartialMatch({text.data(), text.size()}, word);
}

struct Line
{
    size_t end = 0;        // where its end mark is in the output
    size_t savedBytes = 0; // the most that the wrapping program can have counted
    size_t firstWord = 0;
    bool endsWithSpace = false;
};

size_t columnsOf(std::string_view text)
{
    return size_t(std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; }));
}

void markWraps(std::string &text, const std::vector<Line> &lines, size_t width)
{
    if (width < NarrowestWrap || width > WidestWrap)
        return;
    for (size_t i = 0; i + 1 < lines.size(); ++i) {
        const Line &line = lines[i];
        if (line.savedBytes + 1 + lines[i + 1].firstWord < width)
            continue;
        const bool mayBeInsideWord =
            !line.endsWithSpace && (line.savedBytes >= width || text[line.end - 1] == '-');
        text[line.end] = mayBeInsideWord ? LineEnd::MaybeCut : LineEnd::MaybeWrapped;
    }
}

} // namespace

LogCleaner::LogCleaner(std::function<void(std::string_view)> sink)
    : m_sink(std::move(sink))
{
}

void LogCleaner::add(std::string_view bytes)
{
    m_pending += bytes;
    if (m_pending.size() < BlockBytes)
        return;
    const size_t lastEnd = m_pending.find_last_of("\n\r");
    const size_t taken = lastEnd == m_pending.npos ? m_pending.size() : lastEnd + 1;
    clean(std::string_view(m_pending).substr(0, taken), lastEnd == m_pending.npos);
    m_pending.erase(0, taken);
}

void LogCleaner::finish()
{
    clean(m_pending, false);
    m_pending.clear();
}

void LogCleaner::clean(std::string_view block, bool endsInsideLine)
{
    m_output.clear();
    std::vector<Line> lines;
    Labels labels;
    std::string plain;
    std::string unfinished;
    std::string rejoined;
    size_t width = 0;
    size_t nextFeed = block.find('\n');
    size_t nextReturn = block.find('\r');
    for (size_t start = 0, end = 0; start < block.size(); start = end + 1) {
        if (nextFeed < start)
            nextFeed = block.find('\n', start);
        if (nextReturn < start)
            nextReturn = block.find('\r', start);
        end = std::min({nextFeed, nextReturn, block.size()});

        std::string_view saved = block.substr(start, end - start);
        if (!unfinished.empty() && unfinished.size() < NarrowestWrap)
            saved = rejoined = std::string(unfinished).append(saved);
        const size_t finished = saved.size() - unfinishedTailLength(saved);
        unfinished = saved.substr(finished);
        plain.clear();
        appendAsPlainText(plain, saved.substr(0, finished));
        for (size_t tab = plain.find('\t'); tab != plain.npos; tab = plain.find('\t', tab))
            plain[tab] = ' ';
        std::string_view text = std::string_view(plain).substr(0, plain.find_last_not_of(' ') + 1);
        text.remove_prefix(marginLength(text));
        text.remove_prefix(labels.lengthIn(text));
        const bool isOverwritten = end == nextReturn && end + 1 != nextFeed;
        if (text.empty() || (isOverwritten && isProgressBar(text)))
            continue;
        // A single word that is too long is left whole by most programs that wrap.
        const size_t firstWord = std::min(text.find(' '), text.size());
        if (firstWord < text.size() && plain.size() > width)
            width = std::max(width, columnsOf(plain));
        m_output += text;
        lines.push_back({m_output.size(), end - start, firstWord, plain.ends_with(' ')});
        m_output += LineEnd::Firm;
    }
    markWraps(m_output, lines, width);
    if (endsInsideLine && !m_output.empty())
        m_output.back() = LineEnd::MaybeCut;
    m_sink(m_output);
}
