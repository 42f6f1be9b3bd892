// Ways to cross a board without answering, tried on the boards of a report.
#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>

namespace mazepress::testing {

/// For each trick, how many points more of the route's forks it gets right than guessing would.
std::map<std::string, double> gains_of_tricks(const nlohmann::json& report);

}  // namespace mazepress::testing
