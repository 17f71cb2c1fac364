#pragma once

#include "core/base/json.h"

#include <QVariant>

// The file format of llama.cpp's models: github.com/ggml-org/ggml, docs/gguf.md.

enum class GgufType : quint32 {
    U8,
    I8,
    U16,
    I16,
    U32,
    I32,
    F32,
    Bool,
    String,
    Array,
    U64,
    I64,
    F64
};
constexpr quint32 GgufMagic = 0x46554747;

// Its numbers and short texts by key. An array of numbers counts as the mean of them.
Result<QVariantMap> readGgufMetadata(const QString &path);
