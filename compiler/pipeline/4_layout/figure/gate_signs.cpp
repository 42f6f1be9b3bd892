#include "compiler/pipeline/4_layout/figure/gate_signs.hpp"

namespace mazepress {
namespace {

// A legend is a marker and then a label. These are shares of the label's size, and of the marker's.
constexpr double legend_marker_share = 0.7;
constexpr double legend_marker_room = 1.5;
constexpr double longest_slide = 40;

/// One gate's sign on its way to a place.
class Signpost {
public:
    /// An end with no gap gets a legend.
    Signpost(Sign sign, const Terminal& end, const Artwork& art)
        : sign_(std::move(sign)), gap_(end.gap.value_or(legend_gap(art))) {
        if (!sign_.label.lines.empty()) ink_ = Placement{{}, sign_.label.size}(sign_.label.lines.front().ink);
        if (!end.gap) legend_marker_ = legend_marker_share * sign_.label.size;
    }

    /// Adds what it takes up to `taken`. `slide` moves it along the wall, away from `other` when positive.
    bool find_place(const SpotFinder& finder, const Signpost& other, double slide, std::vector<Box>& taken) {
        const double away =
            dot(Point{-gap_.outward.y, gap_.outward.x}, gap_.middle - other.gap_.middle) >= 0 ? 1 : -1;
        if (ink_.width() <= 0) return true;
        const Size size{ink_.width() + legend_marker_room * legend_marker_,
                        std::max(ink_.height(), legend_marker_)};
        label_spot_ = sign_.picture ? finder.beside_picture(gap_, other.gap_, size, *sign_.picture, taken)
                                    : finder.beside(gap_, size, away * slide, taken);
        if (label_spot_) taken.push_back(label_spot_->box.grown(1));
        return label_spot_.has_value();
    }

    void draw(Canvas& canvas) {
        if (!label_spot_) return;
        Point centre = label_spot_->box.centre();
        if (legend_marker_ > 0) {
            canvas.disc({label_spot_->box.left + legend_marker_ / 2, centre.y}, legend_marker_);
            centre.x += legend_marker_room / 2 * legend_marker_;
        }
        // Turned text has its foot towards the maze.
        const Point heading = label_spot_->upright ? Point{1, 0} : Point{0, gap_.outward.x > 0 ? 1.0 : -1.0};
        const Point origin =
            centre - heading * ink_.centre().x - Point{-heading.y, heading.x} * ink_.centre().y;
        canvas.text(std::move(sign_.label.lines.front()), origin, sign_.label.size, black, heading);
    }

private:
    Sign sign_;
    Gap gap_;
    Box ink_;
    double legend_marker_ = 0;
    std::optional<Spot> label_spot_;
};

}  // namespace

/// The legend is at the top, or at the bottom if the finish is in the top half.
/// Beside a round maze it is in the corner, well away from the wall, where nobody will take it for a way in.
Gap legend_gap(const Artwork& art) {
    const bool has_empty_corners = !overlaps_any(*art.rim_cover, Box::around(art.bounds.top_left(), {1, 1}));
    const bool finish_on_top = art.finish.marker.y < art.bounds.centre().y;
    return {{has_empty_corners ? art.bounds.left : art.bounds.centre().x,
             finish_on_top ? art.bounds.bottom : art.bounds.top},
            {0, finish_on_top ? 1.0 : -1.0}};
}

void place_gate_signs(Canvas& canvas, Site& site, Sign start_sign, Sign finish_sign) {
    const Artwork& art = site.art;
    const SpotFinder finder(site);
    Signpost start(start_sign, art.start, art);
    Signpost finish(finish_sign, art.finish, art);

    // Signs whose gaps are close together edge apart until both have a place.
    for (int slide = 0; slide <= static_cast<int>(canvas.scaled(longest_slide)); ++slide) {
        std::vector<Box> taken;
        if (!start.find_place(finder, finish, slide, taken) ||
            !finish.find_place(finder, start, slide, taken)) {
            continue;
        }
        start.draw(canvas);
        finish.draw(canvas);
        site.occupied.insert(site.occupied.end(), taken.begin(), taken.end());
        return;
    }
    // A picture marks its gap well enough.
    const auto gives_way = [](Sign& sign) {
        return sign.picture && !std::exchange(sign.label, {}).lines.empty();
    };
    const bool start_gave_way = gives_way(start_sign);
    if (!gives_way(finish_sign) && !start_gave_way) canvas.fail_for_room("room-for-labels"_msg);
    place_gate_signs(canvas, site, std::move(start_sign), std::move(finish_sign));
}

}  // namespace mazepress
