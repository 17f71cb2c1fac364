#include "tinymodel.h"

#include "gguf.h"

#include <QDataStream>
#include <QFloat16>
#include <QIODevice>
#include <QRandomGenerator>

namespace {

constexpr quint32 Width = 256;
constexpr quint32 InnerWidth = 512;
constexpr quint32 Layers = 2;
constexpr quint32 Heads = 4;
constexpr int FirstLetter = 3 + 256; // behind the special tokens and the bytes
constexpr int BlockSize = 32;        // of quantised values, and of the file's alignment

enum class TensorType : quint32 { F32 = 0, F16 = 1, Q4 = 2, Q8 = 8 };

class Section
{
public:
    Section()
    {
        m_stream.setByteOrder(QDataStream::LittleEndian);
        m_stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    }

    template<typename... Values>
    void put(const Values &...values)
    {
        (putOne(values), ...);
    }
    void align()
    {
        while (bytes.size() % BlockSize != 0)
            put(quint8(0));
    }

    QByteArray bytes;
    quint64 entries = 0;

private:
    void putOne(const QByteArray &text)
    {
        m_stream << quint64(text.size());
        m_stream.writeRawData(text.constData(), int(text.size()));
    }
    template<typename T>
    void putOne(T value)
    {
        m_stream << value;
    }

    QDataStream m_stream{&bytes, QIODevice::WriteOnly};
};

class TinyModelWriter
{
public:
    QByteArray write()
    {
        describeModel();
        const quint32 tokens = describeVocabulary();
        addTensor("token_embd", TensorType::F16, Width, tokens, 1);
        for (quint32 layer = 0; layer < Layers; ++layer) {
            const QByteArray block = "blk." + QByteArray::number(layer) + '.';
            addNorm(block + "attn_norm");
            for (const char *name : {"attn_q", "attn_k", "attn_v", "attn_output"})
                addTensor(block + name, TensorType::Q8, Width, Width, 0.12F);
            addNorm(block + "ffn_norm");
            addTensor(block + "ffn_gate", TensorType::Q4, Width, InnerWidth, 0.12F);
            addTensor(block + "ffn_up", TensorType::Q4, Width, InnerWidth, 0.12F);
            addTensor(block + "ffn_down", TensorType::Q4, InnerWidth, Width, 0.12F);
        }
        addNorm("output_norm");
        // Large, so that one token clearly wins at each step.
        addTensor("output", TensorType::F16, Width, tokens, 0.5F, FirstLetter);

        Section header;
        header.put(GgufMagic, quint32(3), m_tensors.entries, m_metadata.entries);
        QByteArray file = header.bytes + m_metadata.bytes + m_tensors.bytes;
        return file.append((BlockSize - file.size() % BlockSize) % BlockSize, '\0') + m_data.bytes;
    }

private:
    template<typename... Values>
    void addKey(const QByteArray &key, GgufType type, const Values &...values)
    {
        m_metadata.put(key, type, values...);
        ++m_metadata.entries;
    }

    void describeModel()
    {
        addKey("general.architecture", GgufType::String, QByteArray("llama"));
        const QMap<QByteArray, quint32> sizes{{"context_length", 256},
                                              {"embedding_length", Width},
                                              {"feed_forward_length", InnerWidth},
                                              {"block_count", Layers},
                                              {"attention.head_count", Heads},
                                              {"attention.head_count_kv", Heads},
                                              {"rope.dimension_count", Width / Heads}};
        for (const auto &[key, size] : sizes.asKeyValueRange())
            addKey("llama." + key, GgufType::U32, size);
        addKey("llama.attention.layer_norm_rms_epsilon", GgufType::F32, 1e-5F);
    }

    quint32 describeVocabulary()
    {
        enum TokenKind : qint32 { Normal = 1, Unknown = 2, Control = 3, Byte = 6 };
        QList<std::pair<QByteArray, TokenKind>> tokens{
            {"<unk>", Unknown}, {"<s>", Control}, {"</s>", Control}};
        for (int byte = 0; byte < 256; ++byte)
            tokens.append({QString::asprintf("<0x%02X>", byte).toLatin1(), Byte});
        for (const QChar letter : QStringView(u"▁abcdefghijklmnopqrstuvwxyzAB"))
            tokens.append({QString(letter).toUtf8(), Normal});

        const auto count = quint64(tokens.size());
        addKey("tokenizer.ggml.model", GgufType::String, QByteArray("llama"));
        addKey("tokenizer.ggml.tokens", GgufType::Array, GgufType::String, count);
        for (const auto &token : std::as_const(tokens))
            m_metadata.put(token.first);
        addKey("tokenizer.ggml.token_type", GgufType::Array, GgufType::I32, count);
        for (const auto &token : std::as_const(tokens))
            m_metadata.put(token.second);
        addKey("tokenizer.ggml.scores", GgufType::Array, GgufType::F32, count);
        for (quint64 index = 0; index < count; ++index)
            m_metadata.put(0.0F);
        addKey("tokenizer.ggml.bos_token_id", GgufType::U32, quint32(1));
        addKey("tokenizer.ggml.eos_token_id", GgufType::U32, quint32(2));
        return quint32(count);
    }

    void addNorm(const QByteArray &name)
    {
        m_tensors.put(QByteArray(name + ".weight"), quint32(1), quint64(Width), TensorType::F32,
                      quint64(m_data.bytes.size()));
        ++m_tensors.entries;
        for (quint32 index = 0; index < Width; ++index)
            m_data.put(1.0F);
    }

    void addTensor(const QByteArray &name, TensorType type, quint64 columns, quint64 rows,
                   float largest, quint64 emptyRows = 0)
    {
        m_tensors.put(QByteArray(name + ".weight"), quint32(2), columns, rows, type,
                      quint64(m_data.bytes.size()));
        ++m_tensors.entries;
        for (quint64 block = 0; block < rows * columns / BlockSize; ++block)
            addBlock(type, block * BlockSize < emptyRows * columns ? 0 : largest);
        m_data.align();
    }

    void addBlock(TensorType type, float largest)
    {
        if (type == TensorType::F16) {
            for (int index = 0; index < BlockSize; ++index)
                m_data.put(qfloat16(largest * float(m_random.bounded(-127, 128)) / 127));
        } else if (type == TensorType::Q8) {
            m_data.put(qfloat16(largest / 127));
            for (int index = 0; index < BlockSize; ++index)
                m_data.put(qint8(m_random.bounded(-127, 128)));
        } else {
            // Two values in a byte, each from 1 to 15, where 8 stands for zero.
            m_data.put(qfloat16(largest / 7));
            for (int index = 0; index < BlockSize / 2; ++index) {
                const int low = m_random.bounded(1, 16);
                m_data.put(quint8(low + 16 * m_random.bounded(1, 16)));
            }
        }
    }

    Section m_metadata;
    Section m_tensors;
    Section m_data;
    QRandomGenerator m_random{1};
};

} // namespace

QByteArray tinyLanguageModel()
{
    return TinyModelWriter().write();
}
