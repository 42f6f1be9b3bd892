#include "tests/support/scratch.hpp"

namespace mazepress::testing {
BOOST_FIXTURE_TEST_SUITE(libraries_tests, Scratch)

BOOST_AUTO_TEST_CASE(cmake_refuses_a_podofo_with_another_interface) {
    write("other/lib/pkgconfig/libpodofo.pc",
          "includedir=${pcfiledir}/../../include\nName: p\nDescription: p\nVersion: 1\n");
    write("other/include/podofo/auxiliary/podofo_config.h",
          "#define PODOFO_VERSION_MAJOR 1\n#define PODOFO_VERSION_MINOR 0\n#define PODOFO_VERSION_PATCH 2\n");
    const Outcome outcome = run("cmake -S \"$SOURCE\" -B build -DCMAKE_PREFIX_PATH=$PWD/other");
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(has(outcome.err, "mazepress needs PoDoFo 0.9.8, and found 1.0.2."));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
