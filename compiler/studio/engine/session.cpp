#include "compiler/studio/engine/session.hpp"

#include <nlohmann/json.hpp>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/pipeline/4_layout/book/binding.hpp"
#include "compiler/pipeline/4_layout/figure/highlight.hpp"
#include "compiler/pipeline/4_layout/wording/phrases.hpp"
#include "compiler/pipeline/6_write/pdf/pdf.hpp"
#include "compiler/pipeline/6_write/svg/svg.hpp"
#include "compiler/pipeline/exports.hpp"
#include "compiler/pipeline/report.hpp"

namespace mazepress {
namespace {

constexpr std::size_t most_messages = 100;

/// What `reroll` calls the pupil.
std::string reroll_name(const Pupil& pupil, const Sheet& sheet) {
    const bool has_namesake = std::ranges::count(sheet.pupils(), fold_case(pupil.name),
                                                 [](const Pupil& one) { return fold_case(one.name); }) > 1;
    return has_namesake ? pupil.key : pupil.name;
}

std::vector<Only> only_in(const Json& request) {
    std::vector<Only> only;
    for (const Json& argument : request.value("only", Json::array()))
        only.push_back(parse_only(argument.get<std::string>()));
    return only;
}

/// What `--only` could choose, in the order of the pages.
Json parts_to_choose(const Plan& plan) {
    Json json{{"week", Json::array()},
              {"group", Json::array()},
              {"pupil", Json::array()},
              {"chapter", Json::array()}};
    std::set<std::pair<std::string_view, std::string>> met;
    const auto offer = [&](const char* key, const std::string& value, std::string_view label) {
        if (!value.empty() && met.emplace(key, value).second)
            json[key].push_back({{"value", value}, {"label", label}});
    };
    for (const Batch& batch : plan.batches) {
        offer("week", week_key(*batch.sheet->week), *batch.sheet->week);
        offer("chapter", *batch.sheet->chapter, *batch.sheet->chapter);
        if (batch.pupil) offer("pupil", batch.pupil->key, batch.pupil->name);
        const std::string& groups = batch.pupil ? *batch.pupil->group : *batch.sheet->group;
        const std::vector<std::string> each = groups_in(groups);
        for (const std::string& group : each) offer("group", group, each.size() == 1 ? groups : group);
    }
    return json;
}

std::vector<std::size_t> first_pages_of_entries(const Compilation& compiled) {
    const std::vector<Insert>& inserts = compiled.manifest.pack.inserts;
    std::vector<std::size_t> pages(
        std::max(compiled.manifest.sheets.back().entry, inserts.empty() ? 0 : inserts.back().entry) + 1);
    for (std::size_t index = compiled.mazes.size(); index-- > 0;)
        pages[compiled.mazes[index].plan.sheet->entry] = compiled.layout.places[index].page;
    for (const Insert& insert : inserts) pages[insert.entry] = compiled.layout.own_places.at(&insert.page);
    return pages;
}

/// The report's diagnostics, but no more than anyone would read.
Json messages_json(const Diagnostics& diagnostics) {
    std::vector<Diagnostic> gravest_first = diagnostics.sorted();
    std::ranges::stable_sort(gravest_first, {}, &Diagnostic::severity);
    Json messages = Json::array();
    for (const Diagnostic& diagnostic : gravest_first) {
        if (messages.size() < most_messages) messages.push_back(diagnostic_json(diagnostic));
    }
    return messages;
}

bool is_stale(const Lock& lock, const Plan& plan) {
    const LockChanges changes = changes_since(lock, plan);
    return lock.is_of_format_1 || !changes.gone.empty() || !changes.moved.empty();
}

}  // namespace

Session::Session(const Json& request, const Platform& platform)
    : platform_(platform),
      measurements_(Json::parse(request.value("measurements", "[]")).get<Measurements::Known>()),
      compiled_({request.at("manifest").get<std::string>(),
                 {},
                 request.at("levels"),
                 only_in(request),
                 request.value("stopsAtPlan", false),
                 &measurements_},
                platform) {}

Json Session::outcome() const {
    Json json{{"messages", messages_json(compiled_.diagnostics)}, {"missing", Json::array()}};
    for (const std::string& file : compiled_.inputs.files()) {
        if (!platform_.files.exists(file)) json["missing"].push_back(platform_.files.identity_of(file));
    }
    json["contradicted"] = compiled_.contradicted;
    json["maybeGone"] = Json::array();
    for (const Ambiguity& ambiguity : compiled_.plan.ambiguities) {
        if (!ambiguity.likely_gone.empty() && json["maybeGone"].empty()) json["maybeGone"] = ambiguity.locked;
    }
    // As text, because JavaScript would round their keys.
    json["measurements"] = Json(measurements_.used()).dump();
    if (const std::optional<Preflight>& preflight = compiled_.preflight)
        json["preflight"] = {{"printer", preflight->printer}, {"findings", preflight_json(*preflight)}};
    if (!compiled_.diagnostics.has_errors() && !compiled_.layout.outputs.empty()) json["summary"] = summary();
    return json;
}

std::string Session::report() const {
    return report_json(compiled_);
}

Json Session::summary() const {
    const Manifest& manifest = compiled_.manifest;
    const Pack& pack = manifest.pack;
    Json json{{"mazes", compiled_.mazes.size()},
              {"facing", has_facing_pages(pack, manifest.sheets.front()) && !*pack.booklet},
              {"opensLeftwards", pack.is_bound_on_the_right()},
              {"unlocked", std::ranges::count(compiled_.plan.mazes, nullptr, &PlannedMaze::locked)},
              {"lockIsStale", compiled_.lock && is_stale(*compiled_.lock, compiled_.plan)},
              {"hasKeys", std::ranges::any_of(compiled_.layout.places, [](const MazePlace& place) {
                   return place.key_page.has_value();
               })}};
    for (const auto& [part, document] : compiled_.layout.outputs) {
        json["parts"].push_back({{"name", name_of(part)}, {"pages", document.pages.size()}});
    }
    json["sheetPages"] = first_pages_of_entries(compiled_);
    json["choosable"] = parts_to_choose(compiled_.plan);
    if (const std::optional<double> spine = spine_of(compiled_)) json["spineMm"] = *spine;
    return json;
}

const Output& Session::output_named(const std::string& part) const {
    const std::vector<Output>& outputs = compiled_.layout.outputs;
    const auto found = std::ranges::find(outputs, part, [](const Output& one) { return name_of(one.part); });
    if (found == outputs.end()) throw Problem({}, "this pack has no " + part);
    return *found;
}

Json Session::maze_in_view(std::size_t index) const {
    const PlannedMaze& maze = compiled_.mazes[index].plan;

    Json json = maze_json(compiled_, index);
    json["entry"] = maze.sheet->entry;
    json["place"] = maze.place + 1;
    json["reroll"]["maze"] = maze.reroll_number;
    if (!maze.sheet->week->empty()) json["reroll"]["week"] = *maze.sheet->week;
    if (maze.pupil) json["reroll"]["pupil"] = reroll_name(*maze.pupil, *maze.sheet);
    return json;
}

Json Session::page(const Json& request) const {
    const Layout& layout = compiled_.layout;
    const Output& output = output_named(request.at("part"));
    const std::size_t number = request.at("index");
    const bool holds_keys = output.part == (layout.find(Part::answers) ? Part::answers : Part::pack);
    Page page = output.document.pages.at(number);
    Json json{
        {"width", page.size.width}, {"height", page.size.height}, {"mazes", Json::array()}, {"isKey", false}};
    for (std::size_t index = 0; index < layout.places.size(); ++index) {
        const MazePlace& place = layout.places[index];
        const bool is_puzzle = output.part == Part::pack && place.page == number;
        if (!is_puzzle && !(holds_keys && place.key_page == number)) continue;
        if (is_puzzle && request.at("solved")) highlight_route(page, compiled_.mazes[index], place.puzzle);
        json["mazes"].push_back(maze_in_view(index));
        json["isKey"] = !is_puzzle;
    }
    page.bleed = {};  // The preview is of the trimmed page.
    json["svg"] = write_svg(page, std::nullopt);
    return json;
}

void Session::write_pdf_of(const Json& request, const Deliver& deliver) const {
    const Output& output = output_named(request.at("part"));
    const OnOpening opening = request.at("printsItself") ? OnOpening::print : OnOpening::show;
    deliver("pdf", write_pdf(output.document, std::nullopt, platform_.workers, opening));
}

void Session::write_pictures(const Json& request, const Deliver& deliver) {
    const ExportFormat* format = find_export_format(request.at("format").get<std::string>());
    if (!format) throw Problem({}, "there is no such format");
    ExportSettings settings{request.at("of") == "pages",
                            {request.at("of") == "solutions" ? View::key : View::puzzle}};
    if (request.at("of") == "both") settings.views.push_back(View::key);
    if (request.contains("cellPixels")) settings.cell_pixels = request.at("cellPixels").get<int>();
    if (request.contains("dpi")) settings.dots_per_inch = request.at("dpi").get<int>();
    if (request.value("transparent", false)) settings.backing = Backing::clear;
    const std::vector<ExportItem> pictures = items_to_export(compiled_, settings);
    platform_.workers.for_each("exporting", pictures.size(), [&](std::size_t index) {
        deliver(pictures[index].name + "." + std::string(format->name),
                format->render(pictures[index], settings).bytes);
    });
}

Json Session::lock(const Json& request) const {
    LockEdit edit;
    for (const int place : request.at("release")) edit.released.push_back({place, place});
    for (const int number : request.at("forget")) edit.forgotten.push_back({number, number});
    return lock_after(compiled_, edit);
}

}  // namespace mazepress
