#pragma once

#include "compiler/pipeline/4_layout/page/bands.hpp"
#include "compiler/pipeline/4_layout/page/panel.hpp"
#include "compiler/pipeline/4_layout/page/volume.hpp"

namespace mazepress {

/// Everything that a page of puzzles or keys says, and in which part of the page.
struct PageText {
    HeaderText header;
    FooterText footer;
    std::vector<PanelText> panels;
};

PageText page_text(const Pack& pack, const PageSpec& spec, const PagePlace& place, const Volume& volume);

}  // namespace mazepress
