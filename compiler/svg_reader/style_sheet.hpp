#pragma once

#include <deque>
#include <map>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

/// Each points into the XML document or the StyleSheet.
using Properties = std::map<std::string_view, std::string_view>;

/// The rules of an SVG's `<style>` elements that select by tag, class or id.
class StyleSheet {
public:
    /// False if it left out a rule of another kind.
    bool add(std::string_view css);

    /// The element's attributes, overruled by the sheet, and then by its own `style`. Adds the work to
    /// `parts`.
    Properties properties_of(pugi::xml_node element, std::size_t& parts) const;

private:
    struct Rule {
        std::size_t order;
        std::string_view declarations;
    };

    std::deque<std::string> texts_;
    std::map<std::string, std::vector<Rule>, std::less<>> rules_;  ///< By selector.
    std::size_t count_ = 0;
};

}  // namespace mazepress
