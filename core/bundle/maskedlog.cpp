#include "maskedlog.h"

#include "core/diagnose/plaintext.h"
#include "masker.h"

namespace {

constexpr qsizetype BlockBytes = 1 << 20;
// The longest form that spans lines is a private key.
constexpr qsizetype OverlapCharacters = 16 << 10;

QString asPlainText(QByteArray bytes)
{
    bytes.replace('\0', "").replace("\r\n", "\n").replace('\r', '\n');
    std::string plain;
    for (std::string_view rest(bytes.constData(), size_t(bytes.size())); !rest.empty();) {
        const size_t end = std::min(rest.find('\n'), rest.size());
        appendAsPlainText(plain, rest.substr(0, end));
        if (end < rest.size())
            plain += '\n';
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return QString::fromStdString(plain);
}

// Masks block by block. The end of each is held back and masked again with the next, since it can
// hold the label of a value there.
class BlockMasker
{
public:
    BlockMasker(const Masker &masker, const LogSink &sink)
        : m_masker(masker)
        , m_sink(sink)
    {
    }

    void add(QByteArrayView bytes)
    {
        m_pending += bytes;
        if (m_pending.size() >= BlockBytes)
            pass(endOfBlock(), OverlapCharacters);
    }

    Result<> finish()
    {
        pass(m_pending.size(), 0);
        return m_result;
    }

private:
    qsizetype endOfBlock() const
    {
        for (const char boundary : {'\n', '\r', ' '}) {
            if (const qsizetype at = m_pending.lastIndexOf(boundary); at >= 0)
                return at + 1;
        }
        return m_pending.size();
    }

    void pass(qsizetype bytes, qsizetype overlap)
    {
        const Result<QString> text = m_result.and_then(
            [&] { return m_masker.masked(m_heldBack + asPlainText(m_pending.first(bytes))); });
        m_pending.remove(0, bytes);
        if (!text) {
            m_result = failure(text.error());
            return;
        }
        qsizetype end = std::max<qsizetype>(0, text->size() - overlap);
        if (overlap > 0) {
            const qsizetype lineStart = text->lastIndexOf(u'\n', end) + 1;
            end = end - lineStart < overlap ? lineStart : end - text->at(end).isLowSurrogate();
        }
        m_sink(QStringView(*text).first(end).toUtf8());
        m_heldBack = text->sliced(end);
    }

    const Masker &m_masker;
    const LogSink &m_sink;
    QByteArray m_pending;
    QString m_heldBack;
    Result<> m_result;
};

} // namespace

Result<> readMaskedLog(const QString &path, const Masker &masker, const LogSink &sink)
{
    BlockMasker blocks(masker, sink);
    RETURN_ON_ERROR(readLogFile(path, [&](QByteArrayView bytes) { blocks.add(bytes); }));
    return blocks.finish();
}
