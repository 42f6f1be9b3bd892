#include "compiler/studio/engine/readings.hpp"

#include <nlohmann/json.hpp>

#include "compiler/illustration/library_art.hpp"
#include "compiler/manifest/read/reader.hpp"
#include "compiler/output/svg/svg.hpp"
#include "compiler/roster/class_list.hpp"
#include "compiler/roster/columns.hpp"
#include "compiler/unicode/unicode.hpp"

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

RosterFile roster_file_of(const Json& request) {
    RosterFile file{{request.at("file").get<std::string>()}};
    for (const Json& column : request.at("column")) file.columns.push_back({column.get<std::string>()});
    file.encoding = request.value("encoding", file.encoding);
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
    for (const char* list : {"worksheets", "header", "rows", "nameColumns", "pupils", "allNames"})
        json[list] = Json::array();
    diagnostics.attempt([&] {
        RosterFile file = roster_file_of(request);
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
            json["pupils"].push_back(pupil.name);
            add_names(json["allNames"], pupil);
        }
        // The columns that were not chosen can hold names too.
        if (std::exchange(file.columns, {}).empty()) return;
        for (const ListedPupil& pupil : read_class_list(file, inputs, said_again))
            add_names(json["allNames"], pupil);
    });
    return json;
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
