#pragma once

#include <nlohmann/json_fwd.hpp>

#include "compiler/pipeline/compilation.hpp"

namespace mazepress {

using Json = nlohmann::ordered_json;

/// One manifest, compiled and kept for the studio to look at. app/engine/protocol.ts has the shapes of the
/// JSON.
class Session {
public:
    using Deliver = std::function<void(const std::string& name, std::string_view bytes)>;

    Session(const Json& request, const Platform& platform);

    Json outcome() const;
    std::string report() const;

    // These need an outcome with no error.
    Json page(const Json& request) const;
    Json lock(const Json& request) const;
    void write_pdf_of(const Json& request, const Deliver& deliver) const;
    void write_pictures(const Json& request, const Deliver& deliver);

private:
    const Output& output_named(const std::string& part) const;
    Json summary() const;
    Json maze_in_view(std::size_t index) const;

    Platform platform_;
    Measurements measurements_;
    Compilation compiled_;
};

}  // namespace mazepress
