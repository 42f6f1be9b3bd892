#pragma once

#include <span>

#include "compiler/graphics/document/document.hpp"
#include "compiler/model/activity/topic_card.hpp"
#include "compiler/model/manifest/manifest.hpp"
#include "compiler/model/plan/typefaces.hpp"

namespace mazepress {

/// Pages that show each topic with a question of each level, on the paper of the manifest's first sheet.
Document lay_out_topics(const Manifest& manifest, std::span<const TopicCard> topics, Typefaces& typefaces,
                        Diagnostics& diagnostics);

/// One question in its box, with its answer on a path, as a small page.
Page lay_out_sample(const Manifest& manifest, const TopicCard::Level& sample, Typefaces& typefaces);

}  // namespace mazepress
