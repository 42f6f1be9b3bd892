#include "compiler/readers/svg/xml.hpp"

#define XML_DTD  // Without it, the header leaves out the guard against entities that multiply.
#include <expat.h>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/platform/handle.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

constexpr std::size_t most_svg_bytes = limits::svg_megabytes << 20;

class XmlReader {
public:
    explicit XmlReader(SvgReading& reading) : reading_(reading) {
        XML_Parser parser = parser_.get();
        XML_SetUserData(parser, this);
        XML_SetElementHandler(parser, handler<&XmlReader::open>, handler<&XmlReader::close>);
        XML_SetCharacterDataHandler(parser, handler<&XmlReader::add_text>);
        XML_SetEntityDeclHandler(parser, handler<&XmlReader::declare_entity>);
        XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, most_svg_bytes);
        XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, 2);
    }

    std::deque<XmlNode> read(std::string_view text) && {
        XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), XML_TRUE);
        if (fault_) std::rethrow_exception(fault_);
        const XML_Error error = XML_GetErrorCode(parser_.get());
        if (error == XML_ERROR_AMPLIFICATION_LIMIT_BREACH) fail_for_entities();
        if (error != XML_ERROR_NONE)
            reading_.fail("svg-damaged"_msg(XML_ErrorString(error), XML_GetCurrentLineNumber(parser_.get())));
        return std::move(nodes_);
    }

private:
    /// An exception must not pass through Expat, so it waits until the parser has stopped.
    template <auto Member, class... Arguments>
    static void handler(void* user, Arguments... arguments) {
        XmlReader& reader = *static_cast<XmlReader*>(user);
        try {
            if (!reader.fault_) (reader.*Member)(arguments...);
        } catch (...) {
            reader.fault_ = std::current_exception();
            XML_StopParser(reader.parser_.get(), XML_FALSE);
        }
    }

    [[noreturn]] void fail_for_entities() const {
        reading_.fail("svg-entities-too-large"_msg(limits::svg_megabytes));
    }

    XmlNode& add_node(std::string_view tag) {
        reading_.check_depth(open_.size());
        reading_.count(1);
        XmlNode& node =
            nodes_.emplace_back(XmlNode{std::string(tag.substr(tag.starts_with("svg:") ? 4 : 0))});
        if (open_.empty()) return node;
        node.parent = open_.back();
        std::vector<const XmlNode*>& siblings = open_.back()->children;
        if (!siblings.empty())
            node.previous = siblings.back()->tag.empty() ? siblings.back()->previous : siblings.back();
        siblings.push_back(&node);
        return node;
    }

    void open(const char* tag, const char** attributes) {
        // A DTD can give attributes to every element, which Expat does not count as growth.
        constexpr std::size_t least_bytes_of_an_attribute = 5;
        XmlNode& node = add_node(tag);
        for (; *attributes; attributes += 2) {
            const auto& [name, value] = *node.attributes.emplace(attributes[0], attributes[1]).first;
            attribute_bytes_ += least_bytes_of_an_attribute + name.size() + value.size();
            if (attribute_bytes_ > 2 * most_svg_bytes) fail_for_entities();
        }
        open_.push_back(&node);
    }

    void close(const char* /*tag*/) { open_.pop_back(); }

    void add_text(const char* text, int size) {
        const XmlNode& parent = *open_.back();
        if (parent.tag != "style" && parent.tag != "text" && parent.tag != "tspan" && parent.tag != "a")
            return;
        const bool continues = nodes_.back().tag.empty() && nodes_.back().parent == &parent;
        (continues ? nodes_.back() : add_node("")).text.append(text, static_cast<std::size_t>(size));
    }

    /// Expat follows a chain of entities by recursion, so a long one would overflow the stack.
    void declare_entity(const char* /*name*/, int /*is_parameter*/, const char* value, int size,
                        const char* /*base*/, const char* /*system_id*/, const char* /*public_id*/,
                        const char* /*notation*/) {
        if (!value) reading_.omit_shape("svg-links-to-files"_msg);
        if (value && has_part({value, static_cast<std::size_t>(size)}, "&"))
            reading_.check_depth(++chained_entities_);
    }

    SvgReading& reading_;
    Handle<XML_ParserStruct, XML_ParserFree> parser_{XML_ParserCreate("UTF-8")};
    std::deque<XmlNode> nodes_;
    std::vector<XmlNode*> open_;
    std::size_t attribute_bytes_ = 0;
    std::size_t chained_entities_ = 0;
    std::exception_ptr fault_;
};

}  // namespace

std::string_view XmlNode::operator[](std::string_view name) const {
    const auto found = attributes.find(name);
    return found == attributes.end() ? "" : trimmed(found->second);
}

std::string_view XmlNode::link() const {
    if (attributes.contains("href")) return (*this)["href"];
    for (const auto& [name, value] : attributes) {
        if (name.ends_with(":href")) return trimmed(value);
    }
    return "";
}

std::deque<XmlNode> parse_xml(std::string_view bytes, SvgReading& reading) {
    if (bytes.size() > most_svg_bytes) reading.fail("svg-too-large"_msg(limits::svg_megabytes));
    // An editor keeps the declared encoding when it saves in another, so the bytes are a better guide.
    Decoded decoded = decode(bytes);
    if (!decoded.complete) decoded = decode(bytes, "windows-1252");
    const std::string_view text = decoded.text;
    const std::size_t start = std::min(text.find('<'), text.size());
    return XmlReader(reading).read(text.substr(start, text.rfind('>') + 1 - start));
}

}  // namespace mazepress
