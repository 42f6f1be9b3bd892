#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

namespace mazepress {

/// In millimetres, with the blank border that a scanner needs.
class QrCode {
public:
    explicit QrCode(const std::string& text);

    double side() const { return side_; }
    void draw(Canvas& canvas, Point centre) const;

private:
    std::shared_ptr<Path> modules_ = std::make_shared<Path>();  ///< About the origin.
    double module_;
    double side_;
};

}  // namespace mazepress
