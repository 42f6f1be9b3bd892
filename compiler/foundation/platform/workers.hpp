#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "compiler/foundation/platform/threads.hpp"

namespace mazepress {

/// Spreads independent pieces of work over threads. Results must not depend on which thread ran what.
class Workers {
public:
    /// Told how far a stage has come, always on the thread that started it.
    using Progress = std::function<void(std::string_view stage, std::size_t done, std::size_t total)>;

    /// Does all the work on the calling thread.
    explicit Workers(Progress progress = {}) : progress_(std::move(progress)) {}
    Workers(Threads& pool, std::size_t threads, Progress progress = {})
        : pool_(&pool), threads_(threads), progress_(std::move(progress)) {}

    /// The same threads, for work that reports its own progress.
    Workers silent() const { return pool_ ? Workers(*pool_, threads_) : Workers(); }

    std::size_t threads() const { return threads_; }

    /// Calls `work(index)` for each index below `count`. If any throw, the lowest index's exception is
    /// rethrown. `work` must not use these Workers.
    void for_each(std::string_view stage, std::size_t count,
                  const std::function<void(std::size_t)>& work) const;

private:
    Threads* pool_ = nullptr;
    std::size_t threads_ = 1;
    Progress progress_;
};

}  // namespace mazepress
