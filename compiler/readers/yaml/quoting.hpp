#pragma once

#include <string>
#include <string_view>

namespace mazepress {

/// In double quotes, with a code for each character that could not be read off a page.
std::string in_yaml_quotes(std::string_view text);

}  // namespace mazepress
