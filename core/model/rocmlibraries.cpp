#include "rocmlibraries.h"

#include <QRegularExpression>

// RocksDB and its relatives only look the part.
bool isRocmLibrary(const QString &name)
{
    static const QRegularExpression start(
        R"(\A(?:lib)?(?:roc(?!ks)|hip|hsa|amd[_-]?(?:hip|comgr|ocl)|comgr|rccl|miopen|migraphx))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(start);
}
