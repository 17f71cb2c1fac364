#include "logreader.h"

#include "core/base/files.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#define ZLIB_CONST
#include <zlib.h>

namespace {

constexpr qsizetype ChunkBytes = 64 << 10;

class Inflater
{
public:
    Inflater()
    {
        constexpr int GzipWithLargestWindow = 16 + MAX_WBITS;
        m_isBroken = inflateInit2(&m_stream, GzipWithLargestWindow) != Z_OK;
    }
    ~Inflater() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Inflater)

    bool hasYielded() const { return m_hasYielded; }

    void unpack(QByteArrayView packed, const LogSink &sink)
    {
        m_stream.next_in = reinterpret_cast<const Bytef *>(packed.data());
        m_stream.avail_in = uInt(packed.size());
        while (!m_isBroken && (m_stream.avail_in > 0 || m_stream.avail_out == 0)) {
            m_stream.next_out = reinterpret_cast<Bytef *>(m_buffer.data());
            m_stream.avail_out = uInt(m_buffer.size());
            const int status = inflate(&m_stream, Z_NO_FLUSH);
            const QByteArrayView output(m_buffer.data(), m_buffer.size() - m_stream.avail_out);
            m_hasYielded = m_hasYielded || !output.isEmpty() || status == Z_STREAM_END;
            if (!output.isEmpty())
                sink(output);
            // Rotated logs are often joined with cat.
            if (status == Z_STREAM_END)
                inflateReset(&m_stream);
            else
                m_isBroken = status != Z_OK && status != Z_BUF_ERROR;
        }
    }

private:
    z_stream m_stream = {};
    QByteArray m_buffer{ChunkBytes, '\0'};
    bool m_isBroken = false;
    bool m_hasYielded = false;
};

// Passes UTF-8 through untouched, and converts what starts with another byte-order mark.
class Transcoder
{
public:
    void convert(QByteArrayView bytes, const LogSink &sink)
    {
        if (std::exchange(m_isAtStart, false)) {
            const auto encoding = QStringDecoder::encodingForData(bytes);
            if (encoding && encoding != QStringDecoder::Utf8)
                m_decoder = QStringDecoder(*encoding);
        }
        if (m_decoder.isValid())
            sink(QString(m_decoder(bytes)).toUtf8());
        else
            sink(bytes);
    }

private:
    QStringDecoder m_decoder;
    bool m_isAtStart = true;
};

// Searching these for messages would find none, and so call the log clean.
Result<> refuseOtherFormats(const QByteArray &start, const QString &name)
{
    const auto startsWithAny = [&](std::initializer_list<const char *> marks) {
        return std::ranges::any_of(marks, [&](const char *mark) { return start.startsWith(mark); });
    };
    if (startsWithAny({"PK\3\4", "\3757zXZ", "\x28\xb5\x2f\xfd", "BZh91AY", "7z\xbc\xaf"}))
        return badInput(
            Text::tr("%1 is an archive. Unpack it first; only gzip is read.").arg(name));
    constexpr qsizetype TarMarkOffset = 257;
    const QByteArray tarMark = start.mid(TarMarkOffset, 8);
    if (tarMark.startsWith({"ustar\0", 6}) || tarMark == QByteArrayView("ustar  \0", 8))
        return badInput(Text::tr("%1 is a tar archive. Unpack it first.").arg(name));
    if (startsWithAny({"\x89PNG", "\xff\xd8\xff", "%PDF-", "\177ELF"}))
        return badInput(Text::tr("%1 is not text. Give the log itself, not a picture of it or a "
                                 "program.")
                            .arg(name));
    return {};
}

Result<> readLog(QIODevice &device, const QString &name, const LogSink &sink)
{
    Transcoder transcoder;
    std::optional<Result<>> format;
    const LogSink transcode = [&](QByteArrayView bytes) {
        if (!format)
            format = refuseOtherFormats(bytes.toByteArray(), name);
        if (*format)
            transcoder.convert(bytes, sink);
    };
    std::optional<Inflater> inflater;
    QByteArray chunk(ChunkBytes, '\0');
    for (bool isFirst = true;; isFirst = false) {
        const qint64 count = device.read(chunk.data(), chunk.size());
        if (count < 0)
            return failure(readError(name, device.errorString()));
        if (count == 0)
            break;
        if (isFirst && chunk.startsWith("\x1f\x8b"))
            inflater.emplace();
        const QByteArrayView bytes(chunk.data(), count);
        if (inflater)
            inflater->unpack(bytes, transcode);
        else
            transcode(bytes);
        RETURN_ON_ERROR(format.value_or(Result<>()));
    }
    if (inflater && !inflater->hasYielded())
        return badInput(Text::tr("%1 is a damaged gzip file.").arg(name));
    return {};
}

} // namespace

Result<> readLogFile(const QString &path, const LogSink &sink)
{
    if (QFileInfo(path).isDir())
        return badInput(Text::tr("%1 is a folder, not a file.").arg(path));
    QFile file(path);
    if (path == "-" ? !file.open(stdin, QIODevice::ReadOnly) : !file.open(QIODevice::ReadOnly))
        return failure(readError(path, file.errorString()));
    return readLog(file, path, sink);
}
