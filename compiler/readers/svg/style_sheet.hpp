#pragma once

#include "compiler/readers/svg/selector.hpp"

namespace mazepress {

/// An element's own properties, by name. Each points into the XML or the StyleSheet.
struct Properties {
    std::map<std::string_view, std::string_view> values;

    /// The property's value. Empty if the element does not set it.
    std::string_view operator[](std::string_view name) const {
        const auto found = values.find(name);
        return found == values.end() ? "" : found->second;
    }
};

/// The rules of an SVG's `<style>` elements.
class StyleSheet {
public:
    explicit StyleSheet(SvgReading& reading) : reading_(reading) {}

    /// Adds the rules of one `<style>`. Call this for all of them before properties_of().
    void add(std::string_view css);

    /// The element's attributes, overruled by the sheet, and then by its own `style`. Variables are filled
    /// in, and a colour for light and dark screens is the light one.
    const Properties& properties_of(const XmlNode& element);

private:
    struct Declaration {
        std::string_view name;
        std::string_view value;
        bool is_important = false;
    };

    struct Rule {
        Selector selector;
        std::size_t order;
        std::string_view declarations;
    };

    void add_rule(std::string_view selectors, std::string_view declarations);
    std::vector<const Rule*> rules_for(const XmlNode& element);
    /// All that is declared for the element, in an order in which each overrules those before it.
    std::vector<Declaration> declarations_for(const XmlNode& element);
    std::string_view resolved(std::string_view value, const XmlNode& element);

    SvgReading& reading_;
    std::deque<std::string> texts_;
    std::map<std::string, std::vector<Rule>, std::less<>> rules_;  ///< By their selectors' keys.
    std::map<const XmlNode*, Properties> known_;
    std::size_t count_ = 0;
    std::size_t tests_ = 0;
};

}  // namespace mazepress
