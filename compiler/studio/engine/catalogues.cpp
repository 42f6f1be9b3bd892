// The answers about what is built in.
#include <set>
#include <span>

#include "compiler/activities/shared/topics/syllabus.hpp"
#include "compiler/foundation/diagnostics/catalogue.hpp"
#include "compiler/pipeline/1_read/reader.hpp"
#include "compiler/pipeline/4_layout/topic_catalogue.hpp"
#include "compiler/pipeline/6_write/svg/svg.hpp"
#include "compiler/readers/illustration/library_art.hpp"
#include "compiler/readers/regions/regions.hpp"
#include "compiler/studio/engine/session.hpp"

namespace mazepress {

wire::LibrarySearch search_library(const wire::LibraryRequest& request) {
    const std::string_view language = nearest_locale(request.language).language;
    const LibraryPictures found = search_pictures(request.word, language);
    std::set<std::string_view> groups;
    for (const LibraryPicture& picture : library_pictures()) groups.insert(picture.group);
    std::vector<wire::FoundPicture> drawn;
    for (const LibraryPicture* picture : std::span(found).first(std::min(found.size(), request.most))) {
        const Illustration& art =
            art_of(*picture, request.colour ? Rendition::colour : Rendition::light_lines);
        const Page page{art.bounds.size(),
                        {{Group{art.drawing, Transform::moving(art.bounds.top_left() * -1)}}}};
        drawn.push_back({std::string(picture->name), std::string(name_in(language, *picture)),
                         write_svg(page, std::nullopt)});
    }
    return {found.size(), std::move(drawn), wire::Texts(groups.begin(), groups.end()),
            found.empty() ? text_of(picture_suggestion(request.word, language)) : ""};
}

std::vector<wire::FoundTopic> find_topics(const Platform& platform, const wire::TopicsRequest& request) {
    const Locale& locale = nearest_locale(request.language.value_or(""));
    Inputs inputs(platform.files);
    Diagnostics ignored;
    const Manifest manifest = read_manifest(nullptr, {"language=" + locale.tag()}, inputs, ignored);
    Typefaces typefaces(platform.files, platform.fonts);
    const bool draws = request.language && typefaces.open(manifest, ignored);
    std::vector<wire::FoundTopic> found;
    for (const TopicCard& card : search_topics(request.word, draws ? &locale : nullptr)) {
        found.push_back({std::string(card.name),
                         std::string(card.title),
                         std::string(card.strand),
                         card.youngest,
                         card.oldest,
                         {}});
        for (const TopicCard::Level& level : card.levels) {
            found.back().levels.push_back(
                {std::string(level.about),
                 draws ? write_svg(lay_out_sample(manifest, level, typefaces), std::nullopt) : ""});
        }
    }
    return found;
}

}  // namespace mazepress
