#include "stack.h"

Text describe(Evidence evidence)
{
    switch (evidence) {
    case Evidence::Vendor:
        return Text::tr("Supported by AMD");
    case Evidence::Published:
        return Text::tr("Published, not officially supported");
    case Evidence::Community:
        return Text::tr("Reported working by users");
    case Evidence::Untested:
        break;
    }
    return Text::tr("Untested");
}

void Sizes::add(const Sizes &component)
{
    if (component.downloadMb)
        downloadMb = downloadMb.value_or(0) + *component.downloadMb;
    if (component.diskMb)
        diskMb = diskMb.value_or(0) + *component.diskMb;
    memoryMb = std::max(memoryMb, component.memoryMb);
}

Stack Channel::release(const QString &stackId, const QString &rocm) const
{
    Stack stack = shared;
    stack.id = stackId;
    stack.channel = id;
    stack.rocm = rocm;
    stack.index.replace("{rocm}", rocm);
    stack.localVersion.replace("{rocm}", rocm);
    return stack;
}
