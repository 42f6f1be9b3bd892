#include "compiler/pipeline/4_layout/figure/tableau.hpp"

#include "compiler/model/manifest/look.hpp"
#include "compiler/pipeline/4_layout/figure/spot_finder.hpp"

namespace mazepress {
namespace {

/// The sizes at which pictures are tried, as shares of the size that the page would like.
constexpr std::array picture_shares{1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2};
constexpr double usual_least_share = 0.5;
/// The search for the largest cell ends this close to it, and gives up under this share of the bare maze's.
constexpr double cell_precision = 0.015;
constexpr double hopeless_share = 0.01;
/// How far from the middle a maze with a true curve may reach, as a share of the area's width.
constexpr double reach_of_a_curve = 0.56;
}  // namespace

double TableauSetter::largest_cell(Size area, double wanted, double needed) const {
    const double bare = bare_cell(area);
    const double tidy = largest_cell(area, wanted, needed, Standard::tidy);
    return tidy >= std::min(bare, needed) - 1e-9
               ? tidy
               : std::max(tidy, largest_cell(area, wanted, needed, Standard::passable));
}

double TableauSetter::bare_cell(Size area) const {
    return scale_to_fit(inked_size(art_), {area.width - 2 * border_.width, area.height - 2 * border_.height});
}

double TableauSetter::largest_cell(Size area, double wanted, double needed, Standard standard) const {
    const double bare = bare_cell(area);
    double best = 0;
    for (const double share : picture_shares) {
        const double goal = std::min(bare, share >= usual_least_share ? wanted : needed);
        if (best >= goal - 1e-9 && best > 0) break;
        const auto fits = [&](double cell) { return set(area, cell, share * side_, standard).has_value(); };
        if (fits(bare)) return bare;
        double low = fits(goal) ? goal : 0;
        if (low == 0 && share > usual_least_share) continue;
        for (double high = low > 0 ? bare : goal;
             high - low > cell_precision * high && high > hopeless_share * bare;) {
            const double middle = (low + high) / 2;
            (fits(middle) ? low : high) = middle;
        }
        best = std::max(best, low);
    }
    return best;
}

std::optional<Tableau> TableauSetter::set(Size area, double cell) const {
    for (const Standard standard : {Standard::tidy, Standard::passable}) {
        for (const double share : picture_shares) {
            if (std::optional<Tableau> tableau = set(area, cell, share * side_, standard)) return tableau;
        }
    }
    return std::nullopt;
}

std::optional<Tableau> TableauSetter::set(Size area, double cell, double side, Standard standard) const {
    Site site{art_, {{}, cell}, wall_, {}, {}};
    for (const TableauGate& gate : gates_) {
        if (art_.roads && gate.has_arrow) site.occupied.push_back(mouth_box(site, gate.gap));
        if (!gate.picture) site.occupied.push_back(Box::around(site.placement(gate.gap.middle), gate.label));
    }
    const Box maze = site.placement(Box::around(art_.bounds.centre(), inked_size(art_)))
                         .inset(-border_.width, -border_.height);
    const auto with = [](const Box& box, const Stand& stand) {
        return stand.post ? box.joined(extent_of(*stand.post)) : box;
    };
    // A maze that is off centre looks like a mistake, unless it is a picture itself.
    const double farthest =
        standard == Standard::tidy ? area.width * (art_.curve ? reach_of_a_curve : 0.5) + 1e-6 : area.width;
    const auto fits = [&](const Box& box) {
        return box.width() <= area.width + 1e-6 && box.height() <= area.height + 1e-6 &&
               std::max(box.right - maze.centre().x, maze.centre().x - box.left) <= farthest;
    };
    const auto stands_at = [&](const TableauGate& gate, const TableauGate& other) {
        const bool is_inside = gate.least_clear_cell > 0 && cell >= gate.least_clear_cell;
        if (!gate.picture || is_inside) return std::vector<Stand>(1);
        std::vector<Stand> stands = find_stands(site, gate, site.placement(other.gap.middle), side, standard);
        std::erase_if(stands, [&](const Stand& stand) {
            return !fits(with(maze, stand)) || (standard == Standard::tidy && !stand.is_tidy);
        });
        return stands;
    };
    const std::vector<Stand> starts = stands_at(gates_[0], gates_[1]);
    if (starts.empty()) return std::nullopt;

    std::optional<Tableau> best;
    double least_cost = 0;
    for (const Stand& finish : stands_at(gates_[1], gates_[0])) {
        for (const Stand& start : starts) {
            const Box extent = with(with(maze, start), finish);
            if (!fits(extent) || (best && start.cost + finish.cost >= least_cost) ||
                (start.post && finish.post && collide(*start.post, *finish.post)))
                continue;
            least_cost = start.cost + finish.cost;
            best = Tableau{{start.post, finish.post}, extent};
        }
    }
    return best;
}

}  // namespace mazepress
