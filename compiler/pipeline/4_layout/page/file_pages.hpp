#pragma once

#include "compiler/pipeline/4_layout/page/volume.hpp"

namespace mazepress {

/// Page `part` of the entry's PDF. Throws a Problem unless it has the book's size, with or without a bleed.
void draw_pdf_page(Canvas& canvas, const OwnPage& own, std::size_t part);

/// It fills the paper if it has the paper's proportions, and may reach the edge. Otherwise it keeps to
/// `content`.
void draw_picture_page(Canvas& canvas, const OwnPage& own, const Box& content);

/// Fills `box`, and cuts off what stands over.
void cover_with(Canvas& canvas, const Illustration& picture, const Box& box);

/// By what share the picture is too wide or too high for the box.
double misfit(const Illustration& picture, const Box& box);

}  // namespace mazepress
