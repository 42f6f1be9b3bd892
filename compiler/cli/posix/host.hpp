#pragma once

#include "compiler/cli/posix/disk.hpp"
#include "compiler/cli/posix/thread_pool.hpp"
#include "compiler/foundation/platform/platform.hpp"

namespace mazepress {

/// This computer's fonts. system_fonts.cpp lists them with fontconfig, and studio/node/ does under Node.
class SystemFonts : public InstalledFonts {
public:
    std::vector<InstalledFace> list() const override;
};

/// This computer, as the compiler's Platform.
class Host {
public:
    explicit Host(std::size_t threads, Workers::Progress progress = {})
        : workers_(pool_, threads, std::move(progress)) {}

    static std::size_t cores() { return std::max(1U, std::thread::hardware_concurrency()); }

    Platform platform() const { return {disk_, fonts_, workers_}; }

private:
    Disk disk_;
    SystemFonts fonts_;
    ThreadPool pool_;
    Workers workers_;
};

}  // namespace mazepress
