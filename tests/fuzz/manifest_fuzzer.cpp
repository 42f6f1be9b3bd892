#include <cstdint>

#include "tests/fuzz/named_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mazepress::testing::read_with_file({reinterpret_cast<const char*>(data), size}, "empty", "");
    return 0;
}
