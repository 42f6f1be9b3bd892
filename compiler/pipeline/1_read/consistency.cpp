#include "compiler/pipeline/1_read/consistency.hpp"

#include <fmt/format.h>

#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/1_read/groups.hpp"
#include "compiler/pipeline/1_read/namesakes.hpp"
#include "compiler/pipeline/1_read/placeholders.hpp"

namespace mazepress {
namespace {

void check_front_matter(const Pack& pack, Diagnostics& diagnostics) {
    if (pack.listed_at(FrontPage::title) && pack.title->empty()) {
        diagnostics.error(pack.listed_at(FrontPage::title), "a title page needs a title",
                          "set 'title' at the top level");
    }
    if (pack.listed_at(FrontPage::copyright) &&
        (*pack.title + *pack.author + *pack.copyright + *pack.isbn).empty()) {
        diagnostics.error(pack.listed_at(FrontPage::copyright), "the copyright page would be empty",
                          "set 'copyright' at the top level");
    } else if (pack.listed_at(FrontPage::copyright) && (*pack.author + *pack.copyright).empty()) {
        diagnostics.warning(pack.listed_at(FrontPage::copyright),
                            "the copyright page has no copyright notice",
                            "set 'copyright' or 'author' at the top level");
    }
    if (pack.cover && pack.title->empty() && !pack.cover->is_users_own())
        diagnostics.error(pack.cover->at, "a cover needs a title", "set 'title' at the top level");
    const auto check_printed = [&](const Setting<std::string>& text, std::string_view key, bool printed,
                                   std::string_view page) {
        if (text->empty() || printed) return;
        // A house style may hold these for the books among its packs.
        if (text.at.source != pack.at.source && text.at.source->origin() != Source::Origin::command_line)
            return;
        diagnostics.warning(text.at, fmt::format("'{}' is not printed anywhere", key),
                            fmt::format("add '{}' to 'front_matter'", page));
    };
    const bool has_copyright_page = static_cast<bool>(pack.listed_at(FrontPage::copyright));
    check_printed(pack.subtitle, "subtitle",
                  has_copyright_page || pack.listed_at(FrontPage::title) || pack.cover, "title");
    check_printed(pack.copyright, "copyright", has_copyright_page, "copyright");
    check_printed(pack.isbn, "isbn", has_copyright_page, "copyright");
}

void check_one_page_size(const Manifest& manifest, std::string_view rule, Diagnostics& diagnostics) {
    const Size first = manifest.sheets.front().page.size();
    for (const Sheet& sheet : manifest.sheets) {
        const Size size = sheet.page.size();
        if (std::abs(size.width - first.width) < 0.001 && std::abs(size.height - first.height) < 0.001) {
            continue;
        }
        return diagnostics.error(
            sheet.at,
            fmt::format("{} needs every page to be one size, but this sheet is {} and the first is {}", rule,
                        in_inches(size), in_inches(first)),
            "set 'paper' and 'orientation' once, at the top level");
    }
}

/// In a spreadsheet, people often write a week only in its first row.
void check_weeks(const Manifest& manifest, Diagnostics& diagnostics) {
    const auto follows_a_week = [](const Sheet& one, const Sheet& next) {
        return one.entry == next.entry && !one.week->empty() && next.week->empty();
    };
    const auto found = std::ranges::adjacent_find(manifest.sheets, follows_a_week);
    if (found == manifest.sheets.end()) return;
    diagnostics.warning(
        found[1].at, "this row has no week, so it is not printed with the row above",
        "write the week in every row: an empty cell takes the manifest's value, not the one above it");
}

void check_words_are_used(const Sheet& sheet, Diagnostics& diagnostics) {
    const Programme& programme = *sheet.maze.programme;
    if (const std::string_view what = programme.one_maze_for_each;
        !what.empty() && programme.in_turn.size() > sheet.mazes_each()) {
        diagnostics.warning(programme.in_turn[sheet.mazes_each()].at,
                            fmt::format("the {}s from here on are not used, as the sheet has only {}", what,
                                        counted(sheet.mazes_each(), "maze")),
                            fmt::format("leave out 'mazes' and 'pages' to get one maze for each {}", what));
    }
}

}  // namespace

void check_consistency(Manifest& manifest, Diagnostics& diagnostics) {
    const Pack& pack = manifest.pack;
    check_front_matter(pack, diagnostics);
    check_placeholders(manifest, diagnostics);
    check_namesakes(manifest, diagnostics);
    check_groups(manifest, diagnostics);
    if (pack.order == Order::by_week || pack.marking) check_weeks(manifest, diagnostics);
    for (const Sheet& sheet : manifest.sheets) check_words_are_used(sheet, diagnostics);
    if (*pack.printer && *pack.booklet) {
        diagnostics.error(pack.booklet.at,
                          fmt::format("{} takes single pages, not a booklet", pack.printer->value().name),
                          "remove 'booklet', or set 'printer: none'");
    }
    if (*pack.booklet && *pack.bleed)
        diagnostics.error(pack.bleed.at, "a booklet is folded and not trimmed, so it can have no bleed",
                          "remove 'bleed' or 'booklet'");
    if (*pack.booklet && pack.order != Order::by_sheet) {
        diagnostics.error(pack.booklet.at,
                          "'booklet' folds the whole pack into one, so it cannot give each pupil their own",
                          "use 'duplex: yes' instead, and staple each pupil's pages");
    }
    if (*pack.printer || *pack.booklet) {
        check_one_page_size(manifest, *pack.printer ? pack.printer->value().name : "a booklet", diagnostics);
    } else if (pack.cover) {
        check_one_page_size(manifest, "a cover", diagnostics);
    }
}

}  // namespace mazepress
