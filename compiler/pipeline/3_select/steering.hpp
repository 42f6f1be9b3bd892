#pragma once

#include <map>

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// Aims a designed maze's next try at its level, by how the earlier ones on the same grid missed.
class Steering {
public:
    int twist_for(GridSize size) const;
    /// `shortfall` is how far under its aim a maze with that twist came out.
    void correct(GridSize size, Level shortfall);

private:
    struct Helm {
        int hundredths = 0;  ///< Of a twist.
        int tries = 0;
    };

    std::map<GridSize, Helm> helms_;
};

}  // namespace mazepress
