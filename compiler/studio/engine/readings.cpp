#include "compiler/studio/engine/readings.hpp"

#include <nlohmann/json.hpp>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/pipeline/1_read/reader.hpp"
#include "compiler/pipeline/1_read/sheet_table.hpp"
#include "compiler/pipeline/1_read/table_cells.hpp"
#include "compiler/pipeline/6_write/svg/svg.hpp"
#include "compiler/readers/illustration/library_art.hpp"
#include "compiler/readers/questions/bank.hpp"
#include "compiler/readers/roster/class_list.hpp"
#include "compiler/readers/roster/columns.hpp"
#include "compiler/readers/roster/vocabulary.hpp"

namespace mazepress {
namespace {

constexpr std::size_t sample_rows = 5;

Json value_json(const Node& node) {
    if (node.kind == Node::Kind::list) {
        Json list = Json::array();
        for (const Node* item : node.items) list.push_back(value_json(*item));
        return list;
    }
    if (node.kind != Node::Kind::map) return node.text;
    Json map = Json::object();
    Diagnostics ignored;
    for (const Entry& entry : entries_of(node, ignored)) map[entry.name] = value_json(*entry.value);
    return map;
}

RosterFile roster_file_of(const Json& request, Inputs& inputs) {
    RosterFile file{{request.at("file").get<std::string>()}};
    for (const Json& column : request.at("column")) file.columns.push_back({column.get<std::string>()});
    file.encoding = request.value("encoding", file.encoding);
    if (request.contains("group_column")) {
        const Source& name = inputs.add_text(Source::Origin::command_line, "group",
                                             request["group_column"].get<std::string>());
        file.group_column = {name.text(), {name, 0, 0}};
    }
    if (!is_known_encoding(file.encoding)) throw Problem({}, "there is no encoding " + quote(file.encoding));
    return file;
}

void add_names(Json& names, const ListedPupil& pupil) {
    for (const std::string& name : {pupil.name, pupil.formal_name, pupil.seed_name, pupil.id})
        names.push_back(name);
}

void describe_table(Json& json, const Table& table) {
    json["worksheets"] = table.worksheets;
    if (table.header) json["header"] = table.header->cells;
    for (const CsvRow& row : std::span(table.rows).first(std::min(sample_rows, table.rows.size())))
        json["rows"].push_back(row.cells);
}

}  // namespace

Json text_json(const Json& request, const Files& files) {
    return Inputs(files).read_text(request.at("file"), {}).text();
}

Json presets_json(const Json& request, const Files& files) {
    Inputs inputs(files);
    Json layers = Json::array();
    Diagnostics().attempt([&] {
        visit_presets(inputs.read_text(request.at("manifest"), {}), inputs, [&](const Layer& layer) {
            Json values = Json::object();
            for (const Assignment& one : layer) values[std::string(one.key->name)] = value_json(*one.value);
            layers.insert(layers.begin(), std::move(values));
        });
    });
    return layers;
}

Json class_list_json(const Json& request, const Files& files) {
    Inputs inputs(files);
    Diagnostics diagnostics;
    Json json;
    for (const char* list : {"worksheets", "header", "rows", "nameColumns", "pupils", "groups", "allNames"})
        json[list] = Json::array();
    diagnostics.attempt([&] {
        RosterFile file = roster_file_of(request, inputs);
        if (request.contains("sheet")) {
            const Source& name =
                inputs.add_text(Source::Origin::command_line, "sheet", request["sheet"].get<std::string>());
            file.sheet = {name.text(), {name, 0, 0}};
        }
        // The table is shown even where it is unclear which column has the names.
        Diagnostics said_again;
        const Table table = open_roster(file, inputs, said_again);
        describe_table(json, table);
        said_again.attempt([&] {
            for (const Column column : find_columns(table, file.columns).of_names())
                json["nameColumns"].push_back(column.value());
        });
        for (const ListedPupil& pupil : read_class_list(file, inputs, diagnostics)) {
            add_names(json["allNames"], pupil);
            if (!pupil.is_on_roll) continue;
            json["pupils"].push_back(pupil.name);
            json["groups"].push_back(pupil.group);
        }
        // The columns that were not chosen can hold names too.
        if (std::exchange(file.columns, {}).empty()) return;
        for (const ListedPupil& pupil : read_class_list(file, inputs, said_again))
            add_names(json["allNames"], pupil);
    });
    return json;
}

Json table_json(const Json& request, const Files& files) {
    Inputs inputs(files);
    Diagnostics ignored;
    const YamlTree tree = parse_yaml(
        inputs.add_text(Source::Origin::file, request.at("manifest"), request.at("value").get<std::string>()),
        ignored);
    Table table = open_sheet_table({"table", *tree.root, tree.root->at, ignored, inputs});
    if (table.header) table.rows.insert(table.rows.begin(), *table.header);
    Json json{{"rows", Json::array()}, {"numbers", Json::array()}};
    for (const CsvRow& row : table.rows) {
        std::vector<std::string> cells(row.cells.size());
        for (const TypedCell& cell : row.typed) cells[cell.column] = trimmed(cell.text);
        json["rows"].push_back(cells);
        json["numbers"].push_back(row.number);
    }
    return json;
}

Json purpose_json(const Json& request, const Files& files) {
    Inputs inputs(files);
    Diagnostics ignored;
    const auto is_known = [](const std::string& cell) { return heading_of(cell) || column_headed(cell); };
    std::vector<std::string> headings;
    bool is_a_bank = false;
    ignored.attempt([&] {
        const Table table =
            open_table({{request.at("file").get<std::string>()}}, {"", is_known}, inputs, ignored);
        if (table.header) headings = table.header->cells;
        is_a_bank = is_surely_a_bank(open_bank({{request.at("file").get<std::string>()}}, inputs, ignored));
    });
    if (std::ranges::any_of(headings, heads_names)) return "roster";
    if (is_a_bank) return "questions";
    return std::ranges::count_if(headings,
                                 [](const std::string& cell) { return column_headed(cell).has_value(); }) > 1
               ? "table"
               : "roster";
}

Json library_json(const Json& request) {
    const std::string word = request.at("word");
    const std::string typed = canonical(request.at("language").get<std::string>());
    const BuiltInFile* known = find_built_in(Shelf::languages, typed.substr(0, typed.find('_')));
    const std::string_view language = known ? known->name : "en";
    const LibraryPictures found = search_pictures(word, language);
    Json json{{"count", found.size()},
              {"pictures", Json::array()},
              {"hint", found.empty() ? picture_suggestion(word, language) : ""}};
    std::set<std::string_view> groups;
    for (const LibraryPicture& picture : library_pictures()) groups.insert(picture.group);
    json["groups"] = groups;
    for (const LibraryPicture* picture :
         std::span(found).first(std::min<std::size_t>(found.size(), request.at("most")))) {
        const Illustration& art =
            art_of(*picture, request.at("colour") ? Rendition::colour : Rendition::light_lines);
        const Page page{art.bounds.size(),
                        {{Group{art.drawing, Transform::moving(art.bounds.top_left() * -1)}}}};
        json["pictures"].push_back({{"name", picture->name},
                                    {"label", name_in(language, *picture)},
                                    {"svg", write_svg(page, std::nullopt)}});
    }
    return json;
}

}  // namespace mazepress
