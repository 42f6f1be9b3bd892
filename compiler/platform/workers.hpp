#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "compiler/platform/posix/thread_pool.hpp"

namespace mazepress {

/// Spreads independent pieces of work over threads. Results must not depend on which thread ran what.
class Workers {
public:
    /// Told how far a stage has come, always on the thread that started it.
    using Progress = std::function<void(std::string_view stage, std::size_t done, std::size_t total)>;

    explicit Workers(std::size_t threads, Progress progress = {})
        : threads_(threads), progress_(std::move(progress)) {}

    std::size_t threads() const { return threads_; }

    /// Calls `work(index)` for each index below `count`. If any throw, the lowest index's exception is
    /// rethrown. `work` must not use these Workers.
    void for_each(std::string_view stage, std::size_t count,
                  const std::function<void(std::size_t)>& work) const;

private:
    std::size_t threads_;
    Progress progress_;
    mutable ThreadPool pool_;
};

}  // namespace mazepress
