#include <cstdint>

#include "tests/fuzz/named_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mazepress::testing::read_with_file("version: 2\nsheets: [{table: weeks.csv}]", "weeks.csv",
                                       {data, data + size});
    return 0;
}
