#include <cstdint>

#include "tests/fuzz/named_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mazepress::testing::read_with_file("scene: own.yaml", "own.yaml", {data, data + size});
    return 0;
}
