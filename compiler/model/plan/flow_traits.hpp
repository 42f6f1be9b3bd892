#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// The keys and values that make a maze flow as this one does. A stamp, a lock and the report all give these.
inline std::vector<std::pair<std::string_view, std::string>> settings_for(
    const std::optional<FlowSpec>& flow) {
    if (!flow) return {};
    std::vector<std::pair<std::string_view, std::string>> settings;
    if (flow->subject) settings.emplace_back("artwork", (*flow->subject)->name);
    settings.emplace_back("texture", flow->texturing->name);
    if (flow->subject) settings.emplace_back("background", flow->background ? flow->background->name : "no");
    settings.emplace_back("variant", std::to_string(flow->variant));
    return settings;
}

}  // namespace mazepress
