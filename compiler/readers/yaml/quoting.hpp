#pragma once

#include <string>
#include <string_view>

namespace mazepress {

/// The text in YAML's double quotes, with a code for each character that could not be copied off a page.
std::string in_yaml_quotes(std::string_view text);

}  // namespace mazepress
