#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/arithmetic/share.hpp"
#include "core/geometry/geometry.hpp"

namespace mazepress {

enum class Stock { white, cream };

/// A figure that depends on the paper stock.
template <class Figure>
struct ByStock {
    Figure white{};
    Figure cream{};

    Figure operator[](Stock stock) const { return stock == Stock::white ? white : cream; }
};

struct Trim {
    Size size;
    ByStock<int> most_pages;
};

/// A print-on-demand service's rules, from templates/printers/. Lengths are in millimetres.
struct Printer {
    std::string name;
    double margin = 0;
    std::map<std::size_t, double> inside_margins;  ///< By the most pages that each serves.
    int least_pages = 1;
    ByStock<int> most_pages;  ///< Unless a trim says otherwise.
    std::vector<Trim> trims;
    std::optional<Size> smallest_trim;
    std::optional<Size> largest_trim;
    std::vector<Size> stocked_trims;  ///< Another gets a warning, unless it is a custom trim.
    std::optional<ByStock<Size>> largest_custom_trim;
    Size smallest_custom_trim;

    double least_text = 0;
    double least_line = 0;
    Share least_tint;
    std::optional<int> most_blank_pages_in_a_row;
    Share many_blank_pages;  ///< More get a note.
    std::string advice;      ///< A note for every book.
    bool blank_last_page = false;
    bool links = true;
    bool bookmarks = true;
    bool pdf_x = false;

    std::optional<ByStock<double>> spine_per_page;
    double spine_allowance = 0;
    int spine_text_from_pages = 0;
    double cover_bleed = 0;

    double inside_margin(std::size_t pages) const {
        const auto band = inside_margins.lower_bound(pages);
        return band == inside_margins.end() ? inside_margins.rbegin()->second : band->second;
    }
};

}  // namespace mazepress
