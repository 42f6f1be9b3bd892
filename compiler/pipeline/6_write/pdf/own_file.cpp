#include "compiler/pipeline/6_write/pdf/own_file.hpp"

namespace mazepress {

// A PDF for a printer names no producer, but every one has the digest and the trailer that bind_pdf() gives
// it.
bool is_our_pdf(std::string_view bytes) {
    constexpr std::size_t nowhere = std::string_view::npos;
    const std::size_t trailer = bytes.rfind("\ntrailer\n<</ID[");
    if (trailer == nowhere || bytes.rfind("/ContentDigest (") == nowhere) return false;
    const std::string_view end = bytes.substr(trailer);
    const bool was_added_to = end.find("/Prev") != nowhere || end.find("%%EOF") != end.rfind("%%EOF");
    return !was_added_to;
}

}  // namespace mazepress
