#include "compiler/pipeline/1_read/keys/hints.hpp"

#include <fmt/format.h>

#include "compiler/pipeline/1_read/keys/keys.hpp"

namespace mazepress {
namespace {

/// For things that people look for, and that no one key is.
struct Fact {
    Names typed;
    std::string_view hint;
};

const std::vector<Fact>& facts() {
    static const std::vector<Fact> all{
        {{"defaults", "default", "settings"},
         "write these keys at the top level, where they are the defaults for every sheet"},
        {{"spine", "blurb"}, "write it inside 'cover', as in 'cover: {blurb: ..., spine: 0.25in}'"},
        {{"toc", "title_page"},
         "list the pages before the first maze, as in 'front_matter: [title, contents]'"},
        {{"dedication", "certificate", "qr"},
         "it belongs to a page of your own, as in 'back_matter: [{page: certificate}]'"},
        {{"picture", "image", "pictures"},
         "'theme' illustrates every page, 'start_image' and 'finish_image' put pictures by the gaps, and "
         "'outline' shapes the maze"},
        {{"publisher"}, "put it in 'copyright'; 'printer' is the service that prints the book"},
        {{"copies"}, "print copies from the PDF; 'mazes' or 'roster' makes different ones"},
        {{"year", "years", "grade"}, "'age' sizes the cells for an age in years, not for a school year"},

        {{"name"},
         "'title' names a pack or sheet, 'roster' names the pupils, and 'name_line' prints the blank"},
        {{"header", "footer"},
         "'name_line', 'running_heads', 'stamp' and 'page_numbers' turn those lines on and off"},
        {{"start", "finish", "exit"},
         "'entrance' places the start and finish, and 'words' rewords their labels"},
        {{"number", "numbering"}, "'mazes' says how many there are, and 'page_numbers' numbers the pages"},
        {{"border", "frame"}, "a theme can have a frame; 'margin' keeps the edge clear"},
        {{"landscape", "portrait"}, "write 'orientation: landscape' or 'orientation: portrait'"},
        {{"count_by"}, "write 'trail: {count_by: 5}'"},
        {{"times", "times_table"}, "write 'quiz: {times: 7}', or 'trail: {count_by: 7}'"},
        {{"corridor", "path_width"}, "'cell' is the width of a corridor together with one wall"},
        {{"stars"}, "write 'rating: stars'"},
        {{"radius"}, "'rings' sizes a circle"},
    };
    return all;
}

/// Two slips in a short word make another word, as "cover" is of "colour".
bool is_a_slip_for(std::string_view typed, std::string_view name) {
    constexpr std::size_t letters_to_a_slip = 4;
    return edit_distance(typed, name) <= std::max<std::size_t>(1, typed.size() / letters_to_a_slip);
}

}  // namespace

std::string hint_for_unknown_key(std::string_view typed) {
    const std::string name = canonical(typed);
    if (name.starts_with('_')) return "a sheet starts with a dash and then a space";
    for (const Fact& fact : facts()) {
        if (std::ranges::count(fact.typed, name) > 0) return std::string(fact.hint);
    }
    Names names;
    for (const Key& key : all_keys()) {
        if (std::ranges::count(key.guesses, name) > 0) return fmt::format("did you mean '{}'?", key.name);
        names.push_back(key.name);
    }
    const auto near = closest(name, names);
    return near && is_a_slip_for(name, *near) ? suggestion(name, names)
                                              : "'man mazepress' and docs/reference/keys.md list the keys";
}

}  // namespace mazepress
