#include "compiler/pipeline/4_layout/topic_catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/pipeline/4_layout/book/binding.hpp"
#include "compiler/pipeline/4_layout/inscription/inscription.hpp"
#include "compiler/readers/illustration/press_ink.hpp"

namespace mazepress {
namespace {

constexpr Size sample_size{58, 29};
constexpr double sample_box_share = 0.6;
constexpr double between_topics = 4.5;
constexpr Style strand_style{15, 12, Weight::bold, black};
constexpr Style topic_style{11.5, 9, Weight::bold, black};
constexpr Style level_style{8.5, 8.5, Weight::regular, black};

void draw_sample(Canvas& canvas, const TopicCard::Level& sample, const Box& room) {
    Sketcher sketcher(canvas, nullptr);
    const Box box{room.left, room.top, room.left + sample_box_share * room.width(), room.bottom};
    const Box beside{box.right + 2.5, room.top, room.right, room.bottom};
    for (const double width : {3.6, 2.9})
        canvas.line(box.centre(), beside.centre(), width, width > 3 ? black : palest_grey, Ends::flat);
    sketcher.outlined(box_path(box, 2.5), white);
    const Inscription question(sketcher, {sample.question});
    const Box inside = box.grown(-1.8);
    question.draw(sketcher, inside, std::max(least_type, question.largest_size(inside.size(), 16 * point)));

    const Inscription answer(sketcher, {sample.answer});
    const Size widest = beside.grown(-1.5).size();
    const double size = std::max(least_type, answer.largest_size(widest, 12 * point));
    const Size text = answer.natural_size(size, widest.width);
    const Box label = Box::around({beside.left + std::max(text.width + 3, 8.0) / 2, beside.centre().y},
                                  {std::max(text.width + 3, 8.0), std::max(text.height + 3, 8.0)});
    canvas.add(Fill{{box_path({label.centre().x, beside.top, beside.right, beside.bottom})}, white});
    sketcher.outlined(box_path(label, 4), white);
    answer.draw(sketcher, Box::around(label.centre(), text).grown(1e-4), size);
}

/// One topic, measured for a width.
class TopicEntry {
public:
    TopicEntry(Canvas& canvas, const TopicCard& topic, double width)
        : topic_(topic),
          column_(width / static_cast<double>(topic.levels.size())),
          title_(canvas.set(
              {fmt::format("{}{}ages {} to {}", topic.title, list_dot, topic.youngest, topic.oldest)},
              topic_style, 0.68 * width)),
          name_(canvas.set({fmt::format("topic: {}", topic.name)}, style::number, 0.3 * width)) {
        for (const TopicCard::Level& level : topic.levels) {
            levels_.push_back(canvas.set({fmt::format("Level {}. {}", levels_.size() + 1, level.about)},
                                         level_style, column_ - 3));
            words_ = std::max(words_, levels_.back().height());
        }
    }

    double height() const { return heading() + sample_size.height + 1 + words_ + between_topics; }

    void draw(Canvas& canvas, double left, double top) const {
        const double right = left + column_ * static_cast<double>(levels_.size());
        canvas.write(title_, left, right, top, Align::left);
        canvas.write(name_, left, right, top + title_.ascent - name_.ascent, Align::right);
        top += heading();
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            const double start = left + column_ * static_cast<double>(level);
            draw_sample(canvas, topic_.levels[level],
                        {start + 0.3, top, start + std::min(sample_size.width, column_ - 2),
                         top + sample_size.height});
            canvas.write(levels_[level], start, right, top + sample_size.height + 1, Align::left);
        }
    }

private:
    double heading() const { return std::max(title_.height(), name_.height()) + 1; }

    const TopicCard& topic_;
    double column_;
    Block title_;
    Block name_;
    std::vector<Block> levels_;
    double words_ = 0;
};

}  // namespace

Document lay_out_topics(const Manifest& manifest, std::span<const TopicCard> topics, Typefaces& typefaces,
                        Diagnostics& diagnostics) {
    const Pack& pack = manifest.pack;
    const Sheet& sheet = manifest.sheets.front();
    const Box content = content_box(pack, sheet, 0, 1);
    Document document{"mazepress topics", "", "en", {}, {}};
    while (!topics.empty()) {
        Canvas canvas(pack, sheet, typefaces);
        double top = content.top;
        for (std::string_view strand; !topics.empty(); topics = topics.subspan(1)) {
            const TopicEntry entry(canvas, topics.front(), content.width());
            const Block heading =
                topics.front().strand == strand
                    ? Block{}
                    : canvas.set({std::string(topics.front().strand)}, strand_style, content.width());
            if (top + heading.height() + entry.height() > content.bottom + between_topics) break;
            canvas.write(heading, content.left, content.right, top, Align::left);
            entry.draw(canvas, content.left, top + heading.height());
            top += heading.height() + entry.height();
            strand = topics.front().strand;
        }
        if (top == content.top) canvas.fail_for_room("room-for-text"_msg);
        DrawnPage drawn = std::move(canvas).finish();
        for (Finding& finding : drawn.findings) diagnostics.add(std::move(finding.diagnostic));
        document.pages.push_back(std::move(drawn.page));
    }
    return document;
}

Page lay_out_sample(const Manifest& manifest, const TopicCard::Level& sample, Typefaces& typefaces) {
    const Sheet& sheet = manifest.sheets.front();
    Stationery stationery = Stationery::of(sheet);
    stationery.size = {sample_size.width + 1, sample_size.height + 1};
    Canvas canvas(manifest.pack, sheet, typefaces, stationery);
    draw_sample(canvas, sample, Box{0, 0, sample_size.width, sample_size.height}.moved({0.5, 0.5}));
    return std::move(canvas).finish().page;
}

}  // namespace mazepress
