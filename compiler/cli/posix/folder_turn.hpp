#pragma once

#include <string>

namespace mazepress {

/// While one of these lives, no other run puts files in place in its folder. It is held by a hidden file and
/// not by flock(), which Node and some network drives lack.
class FolderTurn {
public:
    /// Waits for the turn. Throws a Problem if the folder cannot be written to, or at Ctrl-C.
    explicit FolderTurn(const std::string& folder);
    FolderTurn(const FolderTurn&) = delete;
    FolderTurn& operator=(const FolderTurn&) = delete;
    ~FolderTurn();

private:
    std::string marker_;
};

}  // namespace mazepress
