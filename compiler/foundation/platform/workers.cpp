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

    // Neighbouring indices go to one thread in a batch, as their results share cache lines.
    constexpr std::size_t batches_per_thread = 32;
    constexpr std::size_t largest_batch = 16;
    const std::size_t batch =
        std::clamp<std::size_t>(count / (batches_per_thread * threads_), 1, largest_batch);
    const auto drain = [&](Threads::Role role) {
        for (std::size_t first = 0; (first = next.fetch_add(batch)) < count;) {
            std::size_t index = first;
            try {
                for (; index < std::min(first + batch, count); ++index) work(index);
                if (role == Threads::Role::caller && progress_) progress_(stage, index, count);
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
        drain(Threads::Role::caller);
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace mazepress
