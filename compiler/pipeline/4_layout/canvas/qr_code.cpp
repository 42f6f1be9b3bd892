#include "compiler/pipeline/4_layout/canvas/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

#include "compiler/foundation/unicode/unicode.hpp"

namespace mazepress {
QrCode::QrCode(const std::string& text) {
    constexpr double least_module = 0.6;
    constexpr double least_side = 24;
    constexpr int quiet_modules = 4;
    constexpr long utf_8 = 26;
    std::vector<qrcodegen::QrSegment> segments = qrcodegen::QrSegment::makeSegments(text.c_str());
    // A scanner guesses the encoding unless the code names it.
    if (count_characters(text) != text.size())
        segments.insert(segments.begin(), qrcodegen::QrSegment::makeEci(utf_8));
    const auto code = qrcodegen::QrCode::encodeSegments(segments, qrcodegen::QrCode::Ecc::MEDIUM);
    const int count = code.getSize();
    module_ = std::max(least_module, least_side / count);
    side_ = module_ * (count + 2 * quiet_modules);
    for (int y = 0; y < count; ++y) {
        for (int x = 0; x < count; ++x) {
            if (!code.getModule(x, y)) continue;
            const int first = x;
            while (code.getModule(x + 1, y)) ++x;
            add_polyline(
                *modules_,
                corners_of(Box{1.0 * first, 1.0 * y, x + 1.0, y + 1.0}.moved(Point{-0.5, -0.5} * count)));
        }
    }
}

void QrCode::draw(Canvas& canvas, Point centre) const {
    canvas.square(centre, side_, white);
    canvas.add(Fill{{modules_, {centre, module_}}, black});
}

}  // namespace mazepress
