#include "compiler/plan/expand/stories.hpp"

#include <numeric>

#include "compiler/unicode/unicode.hpp"

namespace mazepress {

Telling StoryDealer::telling(const Sheet& sheet, std::size_t index) {
    const Theme* theme = sheet.theme->get();
    std::vector<std::size_t>& order = orders_[theme];
    if (order.empty()) {
        order.resize(theme->stories.size());
        std::iota(order.begin(), order.end(), 0);
        Random(to_utf16(*pack_.seed + "/stories")).shuffle(order);
    }
    const std::size_t turn = dealt_[theme] + index;
    const Story& story = theme->stories[order[turn % order.size()]];
    return {story, story.outlines[turn / order.size()]};
}

Cast cast_of(const Pack& pack, const Sheet& sheet, std::size_t index, const Story* story) {
    const Look& look = sheet.look;
    const auto picture = [&](const Cycle<PictureName>& own, Setting<PictureName> Story::*part) {
        const Setting<PictureName>& name = story && !own.given() ? story->*part : own[index];
        return *name ? &name : nullptr;
    };
    Cast cast{picture(look.start_images, &Story::hero), picture(look.finish_images, &Story::goal)};
    if (story) cast.scenery = story->scenery ? *story->scenery : (*sheet.theme)->scenery;
    if (!story || (sheet.is_for_children() && (look.start_images.given() || look.finish_images.given())))
        return cast;
    if (!sheet.title.given() && !pack.sheet_title.given() && !story->title->empty())
        cast.title = &story->title;
    if (!story->sentence->empty()) cast.sentence = &story->sentence;
    return cast;
}

}  // namespace mazepress
