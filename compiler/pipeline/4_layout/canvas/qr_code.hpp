#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

namespace mazepress {

/// A QR code. Its side is in millimetres, and includes the blank border that a scanner needs.
class QrCode {
public:
    explicit QrCode(const std::string& text);

    double side() const { return side_; }
    void draw(Canvas& canvas, Point centre) const;

private:
    std::shared_ptr<Path> modules_ = std::make_shared<Path>();  ///< They are centred on the origin.
    double module_;
    double side_;
};

}  // namespace mazepress
