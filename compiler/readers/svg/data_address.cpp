#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <charconv>

#include "compiler/readers/svg/scanner.hpp"

namespace mazepress {
namespace {

std::string without_percent_codes(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* code = text.data() + at + 1;
        const bool is_code = text[at] == '%' && at + 2 < text.size() &&
                             std::from_chars(code, code + 2, byte, 16).ptr == code + 2;
        bytes += is_code ? static_cast<char>(byte) : text[at];
        at += is_code ? 2 : 0;
    }
    return bytes;
}

std::optional<std::string> from_base64(std::string text) {
    namespace iterators = boost::archive::iterators;
    using Bytes = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    std::erase_if(text,
                  [](char letter) { return letter == '=' || static_cast<unsigned char>(letter) <= ' '; });
    std::string bytes(text.size() * 3 / 4, 0);
    try {
        std::copy_n(Bytes(text.data()), bytes.size(), bytes.begin());
    } catch (const iterators::dataflow_exception&) {
        return std::nullopt;
    }
    return bytes;
}

}  // namespace

std::optional<std::string> bytes_in_address(std::string_view address) {
    const std::size_t comma = address.find(',');
    if (!address.starts_with("data:") || comma == std::string_view::npos) return std::nullopt;
    std::string text = without_percent_codes(address.substr(comma + 1));
    return address.substr(0, comma).ends_with(";base64") ? from_base64(std::move(text)) : std::move(text);
}

}  // namespace mazepress
