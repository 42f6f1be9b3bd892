#include "tests/support/scratch.hpp"

namespace mazepress::testing {
BOOST_FIXTURE_TEST_SUITE(make_tests, Scratch)

BOOST_AUTO_TEST_CASE(the_sample_makefile_rebuilds_only_what_changed) {
    output_of("cp -r \"$SOURCE\"/samples/. .; rm -rf out; touch -d '2 minutes ago' *");
    const auto rebuilt = [&](const std::string& change) {
        return output_of(change + "\nmake -j 4 | sed -n 's/^mazepress build \\([^ ]*\\).*/\\1/p' | sort");
    };
    BOOST_TEST(has(rebuilt(""), "term.yaml\ntour.yaml\nwet-play.yaml\n"));
    BOOST_TEST(rebuilt("") == "");
    BOOST_TEST(rebuilt("sleep 0.05; touch house-style.yaml") == "wet-play.yaml\n");
    BOOST_TEST(rebuilt("sleep 0.05; sed -i /^template/d wet-play.yaml; rm house-style.yaml") ==
               "wet-play.yaml\n");
    BOOST_TEST(rebuilt("sleep 0.05; mazepress lock -q pocket-book.yaml") == "pocket-book.yaml\n");
    output_of("rm out/pocket-book-cover.pdf; make; test -f out/pocket-book-cover.pdf");
    BOOST_TEST(has(read("out/term.d"), "Andika-Regular.ttf:\n"));
    BOOST_TEST(has(read("out/term.d"), "Andika-Bold.ttf \\\n"));
}

BOOST_AUTO_TEST_CASE(make_reads_awkward_names_back_from_the_depfile) {
    for (const std::string name : {"a b.yaml", "a#b.yaml", "a$b.yaml", "a:b.yaml", "a=b.yaml", "50%.yaml",
                                   "a[1]*.yaml", "a|b.yaml", "a\\ b.yaml", "Zoë (2).yaml"}) {
        write(name, "paper: a4");
        write("name", name);
        write("Makefile", "m.pdf:\n\t@true\ninclude m.d\n");
        build(fmt::format("seed: 1\ntemplate: '{}'", name), "--depfile m.d");
        BOOST_TEST(
            run(R"sh(make -q m.pdf; echo $?; touch -d tomorrow "$(cat name)"; make -q m.pdf; echo $?; rm "$(cat name)"; make -s m.pdf; echo $?)sh")
                    .out == "0\n1\n0\n",
            name);
    }
    write("a;b.yaml", "paper: a4");
    BOOST_TEST(
        has(refusal("seed: 1\ntemplate: a;b.yaml", "--depfile m.d"), "cannot be written in a depfile"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
