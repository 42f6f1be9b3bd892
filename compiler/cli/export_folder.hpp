#pragma once

#include <set>

#include "compiler/cli/console.hpp"
#include "compiler/cli/posix/output_files.hpp"

namespace mazepress {

/// The numbered pictures of one `export`, and what they do to those that the folder held.
class ExportFolder {
public:
    ExportFolder(const std::string& folder, const std::set<std::string>& inputs);

    /// True if an earlier export left a puzzle under this name.
    bool has_puzzle(const std::string& name) const;

    /// Stages a picture. Throws a Problem if it would replace a file that is not as an export left it.
    void add(const std::string& name, std::string_view bytes);

    /// Puts the files in place, and notes earlier ones that were replaced or are left over. It deletes none.
    void commit(Console& console);

private:
    std::set<std::string> left_over() const;

    std::string folder_;
    OutputFiles files_;
    std::set<std::string> written_;
    std::set<std::string> replaced_;
};

}  // namespace mazepress
