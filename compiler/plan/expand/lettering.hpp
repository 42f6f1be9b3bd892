#pragma once

#include "compiler/plan/typefaces.hpp"

namespace mazepress {

/// Turns outlines that are text into silhouettes, in each sheet's heading font, and each only once.
class Lettering {
public:
    explicit Lettering(Typefaces& typefaces) : typefaces_(typefaces) {}

    /// Any other outline comes back as it is. Null for none. Throws a Problem if the text cannot be drawn.
    std::shared_ptr<const Outline> resolve(const Setting<Outline>& outline, const Sheet& sheet,
                                           const Pupil* pupil);

private:
    Typefaces& typefaces_;
    std::map<std::pair<const Silhouette*, std::string>, std::shared_ptr<const Outline>> pictures_;
    std::map<std::pair<const Typeface*, std::string>, std::shared_ptr<const Outline>> texts_;
};

}  // namespace mazepress
