#include <cstdint>
#include <cstdlib>

#include "compiler/pipeline/1_read/types/types.hpp"
#include "tests/support/memory_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazepress;
    testing::MemoryFiles store;
    store.files["fuzzed.csv"].assign(data, data + size);
    static const Type<Roster> type = roster_type();
    for (const char* value : {"fuzzed.csv", "{file: fuzzed.csv, column: [2, Kid], encoding: windows-1252}"}) {
        Inputs inputs(store);
        Diagnostics diagnostics;
        const YamlTree tree = parse_yaml(inputs.add_text(Source::Origin::file, "m.yaml", value), diagnostics);
        Roster roster;
        if (!diagnostics.attempt([&] {
                roster = type.read({"roster", *tree.root, tree.root->at, diagnostics, inputs});
            })) {
            continue;
        }
        std::set<std::string> keys;
        for (const Pupil& pupil : *roster) {
            if (pupil.name.empty() || !keys.insert(pupil.key).second) std::abort();
        }
    }
    return 0;
}
