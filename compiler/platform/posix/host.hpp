#pragma once

#include "compiler/platform/platform.hpp"
#include "compiler/platform/posix/disk.hpp"
#include "compiler/platform/posix/system_fonts.hpp"
#include "compiler/platform/posix/thread_pool.hpp"

namespace mazepress {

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
