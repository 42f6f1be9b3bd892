#include <emscripten/bind.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "compiler/studio/engine/listed_fonts.hpp"
#include "compiler/studio/engine/readings.hpp"

namespace mazepress {
namespace {

using emscripten::val;

/// The files of the `Host` in app/engine/worker.ts.
class HostFiles : public Files {
public:
    explicit HostFiles(val host) : host_(std::move(host)) {}

    std::string read(const std::string& path, std::size_t most_bytes) const override {
        if (!exists(path))
            throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
        const val bytes = host_.call<val>("read", identity_of(path), most_bytes + 1);
        // It is no Problem, which would let another font stand in. The host loads the font and asks again.
        if (bytes.isUndefined()) throw std::runtime_error("the font " + path + " could not be loaded");
        std::string copy(bytes["length"].as<std::size_t>(), 0);
        val(emscripten::typed_memory_view(copy.size(), copy.data())).call<void>("set", bytes);
        return copy;
    }

    std::string read_standard_input(std::size_t /*most_bytes*/) const override { return ""; }

    bool exists(const std::string& path) const override {
        return host_.call<bool>("exists", identity_of(path));
    }

    std::string identity_of(const std::string& path) const override {
        return std::filesystem::path(path).lexically_normal().string();
    }

private:
    val host_;
};

/// Answers the `Requests` of app/engine/protocol.ts.
class Engine {
public:
    Engine(const val& host, const std::string& faces)
        : host_(host),
          files_(host),
          fonts_(Json::parse(faces)),
          workers_([this](std::string_view stage, std::size_t done, std::size_t total) {
              host_.call<void>("progress", std::string(stage), done, total);
          }) {}

    /// Gives `{value}` or `{failure}`.
    std::string call(const std::string& name, const std::string& request) {
        Json reply;
        try {
            reply["value"] = answer(name, Json::parse(request));
        } catch (const std::bad_alloc&) {
            session_.reset();
            reply = {{"failure", "there is not enough memory for this pack"}, {"outOfMemory", true}};
        } catch (const std::exception& error) {
            reply = {{"failure", error.what()}};
        }
        return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
    }

private:
    Json answer(const std::string& name, const Json& request) {
        if (name == "text") return text_json(request, files_);
        if (name == "presets") return presets_json(request, files_);
        if (name == "classList") return class_list_json(request, files_);
        if (name == "table") return table_json(request, files_);
        if (name == "purpose") return purpose_json(request, files_);
        if (name == "library") return library_json(request);
        if (name == "compile") return session_.emplace(request, Platform{files_, fonts_, workers_}).outcome();
        if (name == "page") return session_.value().page(request);
        if (name == "report") return session_.value().report();
        if (name == "lock") return session_.value().lock(request);

        const auto deliver = [this](const std::string& file, std::string_view bytes) {
            host_.call<void>("deliver", file, val(emscripten::typed_memory_view(bytes.size(), bytes.data())));
        };
        if (name == "pdf") {
            session_.value().write_pdf_of(request, deliver);
        } else {
            session_.value().write_pictures(request, deliver);
        }
        return nullptr;
    }

    val host_;
    HostFiles files_;
    ListedFonts fonts_;
    Workers workers_;
    std::optional<Session> session_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
    emscripten::class_<Engine>("Engine").constructor<const val&, const std::string&>().function(
        "call", &Engine::call);
}

}  // namespace mazepress
