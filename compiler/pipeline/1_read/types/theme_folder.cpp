#include <algorithm>
#include <filesystem>
#include <map>
#include <regex>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/model/story/naming.hpp"
#include "compiler/pipeline/1_read/types/story_types.hpp"
#include "compiler/readers/illustration/picture_file.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {
namespace {

/// Where a pack has one picture in several formats, the first of these is used.
constexpr auto picture_formats = std::to_array<std::string_view>({".svg", ".png", ".jpg", ".jpeg"});

/// The part that a word of templates/pictures/parts.yaml stands for, under that file's `section`.
const TroupePart* part_for(std::string_view section, std::string_view word) {
    static const auto parts = [] {
        BuiltInYaml table(Shelf::pictures, "parts");
        std::map<std::pair<std::string, std::string>, const TroupePart*> listed;
        for (const Entry& kind : table.entries()) {
            for (const Entry& part : table.entries(*kind.value)) {
                for (const Node* one : part.value->items)
                    listed[{kind.name, bare_letters(one->text)}] =
                        &*std::ranges::find(troupe_parts, part.name, &TroupePart::name);
            }
        }
        return listed;
    }();
    const auto found = parts.find({std::string(section), bare_letters(word)});
    return found == parts.end() ? nullptr : found->second;
}

/// What computers leave in folders, and people never see.
bool is_litter(const std::string& name) {
    const std::string folded = fold_case(name);
    return name.starts_with('.') || folded == "__macosx/" || folded == "thumbs.db" || folded == "desktop.ini";
}

/// The file's name without its format, or the mark that a computer adds to a copy.
std::string name_of_original(const std::filesystem::path& file) {
    static const std::regex mark_of_a_copy(R"(( ?\(\d+\)| (- )?copy( \d+)?)+$)");
    return std::regex_replace(fold_case(file.stem().string()), mark_of_a_copy, "");
}

/// True for the picture of the whole pack that a seller puts in with it.
bool is_a_preview(const std::string& file) {
    const std::string letters = bare_letters(std::filesystem::path(file).stem().string());
    return std::ranges::any_of(Names{"preview", "thumbnail", "contactsheet", "termsofuse"},
                               [&](std::string_view word) { return has_part(letters, word); });
}

class FolderReader {
public:
    FolderReader(Theme& theme, const Value& named) : theme_(theme), named_(named) {}

    void read(const std::string& folder) {
        gather(folder, nullptr, 0);
        for (auto& [picture, files] : found_) take_best_of(files, picture.first);
        Troupe& cast = theme_.cast;
        if (cast.heroes.empty()) cast.heroes = cast.goals;
        if (cast.heroes.empty()) throw Problem(named_.at(), "folder-without-heroes"_msg(theme_.name));
        share_out_parts(cast);
        theme_.scenery = cast.scenery;
    }

private:
    /// The folder's own pictures fill the other parts too, so that a page keeps to one style.
    static void share_out_parts(Troupe& cast) {
        constexpr std::size_t enough = 4;
        if (cast.goals.size() < enough && cast.heroes.size() > 1)
            cast.goals.insert(cast.goals.end(), cast.heroes.begin(), cast.heroes.end());
        if (cast.hazards.empty() && cast.heroes.size() >= enough) cast.hazards = cast.heroes;
        if (cast.spots.empty() && cast.goals.size() >= enough) cast.spots = cast.goals;
        if (cast.landmarks.empty()) cast.landmarks = cast.scenery;
    }

    void gather(const std::filesystem::path& folder, const TroupePart* part, int depth) {
        constexpr int deepest = 4;
        for (const std::string& name : named_.inputs.list(folder.generic_string(), named_.at())) {
            if (is_litter(name)) continue;
            if (++entries_ > limits::theme_items)
                throw Problem(named_.at(), "folder-too-large"_msg(theme_.name, limits::theme_items));
            if (!name.ends_with('/')) {
                const std::filesystem::path file = folder / name;
                found_[{part, name_of_original(file)}].push_back(file.generic_string());
            } else if (const auto inner = folder / name.substr(0, name.size() - 1); depth < deepest) {
                const TroupePart* own = part_for("folders", name);
                gather(inner, own ? own : part, depth + 1);
            } else {
                leave_out(Severity::note, inner.generic_string(), "folder-too-deep"_msg(deepest));
            }
        }
    }

    void leave_out(Severity severity, const std::string& file, const Message& reason) {
        named_.diagnostics.add({severity, named_.at(), "picture-left-out"_msg(file, reason)});
    }

    void take_best_of(std::vector<std::string>& files, const TroupePart* part) {
        const auto rank = [](const std::string& file) {
            return place_among(picture_formats, fold_case(std::filesystem::path(file).extension().string()))
                .value_or(picture_formats.size());
        };
        std::ranges::stable_sort(files, {},
                                 [&](const std::string& file) { return std::pair(rank(file), file.size()); });
        for (const std::string& file : files) {
            if (rank(file) == picture_formats.size()) {
                leave_out(Severity::note, file, "not-a-picture-format"_msg);
            } else if (is_a_preview(file)) {
                leave_out(Severity::note, file, "named-as-a-preview"_msg);
            } else if (can_be_shown(file)) {
                return (theme_.cast.*(part ? part : part_by_name(file))->pictures)
                    .push_back({{file}, named_.at()});
            }
        }
    }

    /// A loose picture is a hero, unless its name ends in a word for a thing, such as "egg" or "tree".
    static const TroupePart* part_by_name(const std::string& file) {
        const std::string name = noun_for({file}, Billing::thing, "en").name;
        const std::string_view phrase = std::string_view(name).substr(0, name.find(" of "));
        const std::string_view word = phrase.substr(phrase.rfind(' ') + 1);
        const TroupePart* part = part_for("things", word);
        if (!part && word.ends_with('s')) part = part_for("things", word.substr(0, word.size() - 1));
        return part ? part : &troupe_parts.front();
    }

    /// Pixels are slow to read, so those are kept. An SVG is read again later, with fonts for its text.
    bool can_be_shown(const std::string& file) {
        constexpr int most_pixels = 1600;
        try {
            if (!named_.inputs.is_within_reach(file, named_.path()))
                throw Problem(named_.at(), "file-out-of-reach"_msg(file));
            Diagnostics said_later;
            const Illustration picture =
                read_shown_picture({file, named_.at()}, most_pixels, named_.inputs, said_later);
            if (picture.image) theme_.bitmaps.emplace(file, picture);
            return true;
        } catch (const Problem& problem) {
            leave_out(Severity::warning, file, problem.message());
            return false;
        }
    }

    Theme& theme_;
    const Value& named_;
    std::size_t entries_ = 0;
    /// The files of each picture, by its part and its name. The part is null unless a folder's name gives it.
    std::map<std::pair<const TroupePart*, std::string>, std::vector<std::string>> found_;
};

}  // namespace

Theme read_theme_folder(std::string name, const std::string& path, const Value& named) {
    Theme theme{std::move(name)};
    FolderReader(theme, named).read(path);
    return theme;
}

}  // namespace mazepress
