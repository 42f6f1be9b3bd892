#pragma once

#include <cstddef>
#include <functional>

namespace mazepress {

/// The threads that Workers may borrow.
class Threads {
public:
    using Job = std::function<void(bool on_calling_thread)>;

    virtual ~Threads() = default;

    /// Runs `job` here and on up to `helpers` other threads, and waits for all. It must not throw or call
    /// this.
    virtual void run(std::size_t helpers, const Job& job) = 0;
};

}  // namespace mazepress
