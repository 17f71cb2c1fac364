#include "kernels.h"

#include <cstring>
#include <elf.h>

namespace {

std::string symbolAt(const char *image, uint64_t offset)
{
    const auto *header = reinterpret_cast<const Elf64_Ehdr *>(image);
    const auto *segments = reinterpret_cast<const Elf64_Phdr *>(image + header->e_phoff);
    std::map<Elf64_Sxword, const char *> tables;
    for (int i = 0; i < header->e_phnum; ++i) {
        const auto *entry = reinterpret_cast<const Elf64_Dyn *>(image + segments[i].p_vaddr);
        for (; segments[i].p_type == PT_DYNAMIC && entry->d_tag != DT_NULL; ++entry)
            tables[entry->d_tag] = image + entry->d_un.d_ptr;
    }
    const uint32_t count =
        tables[DT_HASH] ? reinterpret_cast<const uint32_t *>(tables[DT_HASH])[1] : 0;
    const auto *symbols = reinterpret_cast<const Elf64_Sym *>(tables[DT_SYMTAB]);
    for (uint32_t i = 0; i < count; ++i) {
        if (symbols[i].st_value == offset)
            return tables[DT_STRTAB] + symbols[i].st_name;
    }
    return {};
}

} // namespace

// A loaded code object keeps its ELF header and symbols.
std::string kernelName(Device &device, uint64_t descriptor)
{
    const MemoryRange range = device.rangeAt(descriptor);
    for (uint64_t base = descriptor & ~(PageBytes - 1); range.holds(base, SELFMAG);
         base -= PageBytes) {
        const char *image = range.host + (base - range.address);
        if (std::memcmp(image, ELFMAG, SELFMAG) == 0)
            return symbolAt(image, descriptor - base);
    }
    return {};
}
