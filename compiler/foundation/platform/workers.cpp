#include "compiler/foundation/platform/workers.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

namespace mazepress {

void Workers::for_each(std::string_view stage, std::size_t count,
                       const std::function<void(std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    std::mutex failure_lock;
    std::exception_ptr failure;
    std::size_t failed_index = count;

    // Neighbouring indices go to one thread, as their slots share cache lines.
    const std::size_t share = std::clamp<std::size_t>(count / (32 * threads_), 1, 16);
    const auto drain = [&](bool reports) {
        for (std::size_t first = 0; (first = next.fetch_add(share)) < count;) {
            std::size_t index = first;
            try {
                for (; index < std::min(first + share, count); ++index) work(index);
                if (reports && progress_) progress_(stage, index, count);
            } catch (...) {
                // Every lower index has been handed out already, so the lowest failure is still found.
                next = count;
                const std::scoped_lock lock(failure_lock);
                if (!failure || index < failed_index) {
                    failed_index = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    if (pool_) {
        pool_->run(std::clamp<std::size_t>(count, 1, threads_) - 1, drain);
    } else {
        drain(true);
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace mazepress
