#include <cstring>

#include "compiler/pipeline/6_write/number_text.hpp"
#include "compiler/pipeline/6_write/pdf/content.hpp"

namespace mazepress {
namespace {

/// 0, 0.5, 1 and so on are nearly all of a rectangular maze's coordinates, so their text is looked up.
class CoordinateWriter {
public:
    CoordinateWriter() {
        for (std::size_t half = 0; half < halves_.size(); ++half) {
            Text& text = halves_[half];
            text.size = numbers_text(0.5 * static_cast<double>(half))
                            .append(" ")
                            .copy(text.letters.data(), text.letters.size());
        }
    }

    char* write(char* out, double number) const {
        const auto half = static_cast<std::int64_t>(2 * number);
        if (half < 0 || half >= std::ssize(halves_) || static_cast<double>(half) != 2 * number) {
            return write_number(out, number);
        }
        const Text& text = halves_[static_cast<std::size_t>(half)];
        std::memcpy(out, text.letters.data(), text.letters.size());
        return out + text.size;
    }

private:
    struct Text {
        std::array<char, 8> letters;
        std::size_t size;
    };
    std::array<Text, 256> halves_{};
};

}  // namespace

void append_path(std::string& out, const Path& path) {
    static const CoordinateWriter coordinates;
    constexpr std::size_t longest_step = 6 * longest_number + 2;
    std::array<char, 4096> pending;
    char* end = pending.data();
    const auto flush = [&] {
        out.append(pending.data(), end);
        end = pending.data();
    };

    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        for (const Point point : points) {
            end = coordinates.write(coordinates.write(end, point.x), point.y);
        }
        *end++ = verb == Path::Verb::curve ? 'c' : "ml"[verb == Path::Verb::line ? 1 : 0];
        *end++ = ' ';
        if (end > &pending.back() - longest_step) flush();
    });
    flush();
}

}  // namespace mazepress
