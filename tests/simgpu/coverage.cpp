// simgpu-coverage TARGET FILE...: lists the instructions in code objects that the interpreter does
// not know, with how often each occurs and an example. The status is 1 if there are any.

#include "interpreter/decoder.h"

#include <cstdio>
#include <cstring>
#include <elf.h>
#include <fstream>
#include <map>
#include <sstream>
#include <unordered_set>

namespace {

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

class Census
{
public:
    explicit Census(const std::string &target)
        : m_decoder(target)
    {
    }

    void add(std::string_view code)
    {
        for (size_t size = 0; !code.empty(); code.remove_prefix(std::min(size, code.size())))
            size = addInstruction(code);
    }

    // Returns whether everything is known.
    bool print() const
    {
        for (const auto &[mnemonic, tally] : m_unknown)
            std::printf("%8zu  %s\n", tally.first, tally.second.c_str());
        std::printf("%zu instructions, %zu unknown kinds\n", m_total, m_unknown.size());
        return m_unknown.empty();
    }

private:
    // Returns its size. Libraries repeat themselves, and decoding is slow.
    size_t addInstruction(std::string_view code)
    {
        ++m_total;
        for (const size_t size : {4, 8}) {
            if (m_known.contains(std::string(code.substr(0, size))))
                return size;
        }
        const Instruction instruction = m_decoder.decode(code, 0);
        if (const std::string &text = instruction.unsupportedText; text.empty()) {
            m_known.emplace(code.substr(0, instruction.next));
        } else {
            auto &tally = m_unknown[text.substr(0, text.find(' '))];
            tally = {tally.first + 1, text};
        }
        return instruction.next;
    }

    Decoder m_decoder;
    std::unordered_set<std::string> m_known;
    std::map<std::string, std::pair<size_t, std::string>> m_unknown; // a count and an example
    size_t m_total = 0;
};

} // namespace

int main(int argc, char **argv)
{
    if (argc < 3 || (std::strcmp(argv[1], "gfx803") != 0 && std::strcmp(argv[1], "gfx900") != 0)) {
        std::fputs("usage: simgpu-coverage gfx803|gfx900 CODE_OBJECT...\n", stderr);
        return 2;
    }
    Census census(argv[1]);
    for (const char *path : std::span(argv + 2, argv + argc)) {
        const std::string file = (std::ostringstream() << std::ifstream(path).rdbuf()).str();
        try {
            for (const std::string_view code : codeSectionsOf(file))
                census.add(code);
        } catch (const std::logic_error &) {
            std::fprintf(stderr, "%s is not a whole AMDGPU code object\n", path);
            return 2;
        }
    }
    return census.print() ? 0 : 1;
}
