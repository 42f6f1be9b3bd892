#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compiler/foundation/platform/workers.hpp"

// All that the compiler knows of the world outside it. The command line and the studio each supply their own.
namespace mazepress {

/// Where the compiler reads its inputs. The compiler writes no files. Safe to share between threads.
class Files {
public:
    virtual ~Files() = default;

    /// The file's bytes. Reading may stop once there are more than `most_bytes`. Throws a std::system_error
    /// if the file cannot be read.
    virtual std::string read(const std::string& path, std::size_t most_bytes) const = 0;
    virtual std::string read_standard_input(std::size_t most_bytes) const = 0;

    virtual bool exists(const std::string& path) const = 0;

    /// The names in a folder, in any order, with a slash after each that is a folder. None if it is no
    /// folder.
    virtual std::optional<std::vector<std::string>> list(const std::string& folder) const = 0;

    /// A name that is the same for all the paths that lead to a file, whether or not it exists.
    virtual std::string identity_of(const std::string& path) const = 0;
};

/// Weights are on fontconfig's scale on every platform, so that all of them pick the same nearest weight.
inline constexpr int regular_face = 80;
inline constexpr int bold_face = 200;

/// A black-and-white TrueType or OpenType face.
struct InstalledFace {
    std::vector<std::string> families;  ///< At least one, with the usual name first.
    std::string file;                   ///< A path that the platform's Files can read.
    unsigned index = 0;                 ///< Which face of the file, if it is a collection.
    int weight = regular_face;
    int oddness = 0;  ///< 0 if it is upright and of normal width, and more the further it is from that.
    std::function<bool(char32_t)> covers;
};

/// The fonts that a manifest can name by family, and that fill in for missing characters.
class InstalledFonts {
public:
    virtual ~InstalledFonts() = default;

    /// The faces that are installed now, in any order.
    virtual std::vector<InstalledFace> list() const = 0;
};

struct Platform {
    const Files& files;
    const InstalledFonts& fonts;
    const Workers& workers;
};

}  // namespace mazepress
