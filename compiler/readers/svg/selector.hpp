#pragma once

#include <array>

#include "compiler/readers/svg/xml.hpp"

namespace mazepress {

/// A CSS selector. It points into the text that it was read from.
class Selector {
public:
    /// Reads a selector. None if it has a part that we do not know.
    static std::optional<Selector> parse(std::string_view text);

    /// Its counts of ids, other tests and tags. A rule overrules those whose counts compare less.
    const std::array<int, 3>& specificity() const { return specificity_; }
    /// An id, class or tag that each match has, as `#id`, `.class` or `tag`. It is `*` if there is none.
    std::string key() const;

    /// True if it selects the element. It adds its work to `tests`, and gives up past `most_tests`.
    bool matches(const XmlNode& element, std::size_t& tests) const {
        return matches(element, steps_.size() - 1, tests);
    }

    static constexpr std::size_t most_tests = 20'000'000;

private:
    struct Test {
        enum class Kind { tag, id, class_name, attribute, state };

        Kind kind;
        std::string_view name;
        char comparison = 0;  ///< What stands before the `=` in `[name~=value]`, or `=` itself.
        std::string_view value{};

        bool is_true_of(const XmlNode& element) const;
    };

    /// The tests of one element, such as `path.red`.
    struct Step {
        char combinator;  ///< What joins it to the step before: a space, `>`, `+` or `~`.
        std::vector<Test> tests{};
    };

    static std::optional<Test> take_test(std::string_view& text);
    bool matches(const XmlNode& element, std::size_t step, std::size_t& tests) const;

    std::vector<Step> steps_;
    std::array<int, 3> specificity_{};
};

}  // namespace mazepress
