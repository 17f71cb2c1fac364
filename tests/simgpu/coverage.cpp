// simgpu-coverage TARGET FILE...: lists the instructions in code objects that the interpreter does
// not know, with how often each occurs and an example. The status is 1 if there are any.

#include "interpreter/decoder.h"

#include <cstdio>
#include <cstring>
#include <elf.h>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

namespace {

struct Tally
{
    size_t count = 0;
    std::string example;
};

template<typename T>
T recordAt(const std::string &file, size_t offset)
{
    T record = {};
    file.copy(reinterpret_cast<char *>(&record), sizeof record, offset);
    return record;
}

std::vector<std::string_view> codeSectionsOf(const std::string &file)
{
    const auto header = recordAt<Elf64_Ehdr>(file, 0);
    if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_machine != EM_AMDGPU)
        throw std::invalid_argument("not a code object");
    std::vector<std::string_view> sections;
    for (size_t i = 0; i < header.e_shnum; ++i) {
        const auto section = recordAt<Elf64_Shdr>(file, header.e_shoff + i * header.e_shentsize);
        if (section.sh_flags & SHF_EXECINSTR)
            sections.push_back(std::string_view(file).substr(section.sh_offset, section.sh_size));
    }
    return sections;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 3 || (std::strcmp(argv[1], "gfx803") != 0 && std::strcmp(argv[1], "gfx900") != 0)) {
        std::fputs("usage: simgpu-coverage gfx803|gfx900 CODE_OBJECT...\n", stderr);
        return 2;
    }
    const Decoder decoder(argv[1]);
    std::map<std::string, Tally> unknown;
    size_t total = 0;
    for (const char *path : std::span(argv + 2, argv + argc)) {
        const std::string file = (std::ostringstream() << std::ifstream(path).rdbuf()).str();
        try {
            for (const std::string_view code : codeSectionsOf(file)) {
                for (u64 offset = 0; offset < code.size(); ++total) {
                    const Instruction instruction = decoder.decode(code.substr(offset), offset);
                    offset = instruction.next;
                    if (const std::string &text = instruction.unsupportedText; !text.empty()) {
                        Tally &tally = unknown[text.substr(0, text.find(' '))];
                        tally = {tally.count + 1, text};
                    }
                }
            }
        } catch (const std::logic_error &) {
            std::fprintf(stderr, "%s is not a whole AMDGPU code object\n", path);
            return 2;
        }
    }
    for (const auto &[mnemonic, tally] : unknown)
        std::printf("%8zu  %s\n", tally.count, tally.example.c_str());
    std::printf("%zu instructions, %zu unknown kinds\n", total, unknown.size());
    return unknown.empty() ? 0 : 1;
}
