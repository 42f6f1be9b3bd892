#include "compiler/cli/posix/thread_pool.hpp"

#include <system_error>

#include "compiler/cli/posix/signals.hpp"

namespace mazepress {

void ThreadPool::run(std::size_t helpers, const Job& job) {
    grow_to(helpers);
    std::unique_lock lock(lock_);
    job_ = &job;
    wanted_ = helpers;
    lock.unlock();
    changed_.notify_all();
    job(Role::caller);
    lock.lock();
    wanted_ = 0;
    changed_.wait(lock, [&] { return busy_ == 0; });
}

void ThreadPool::grow_to(std::size_t helpers) {
    const HeldSignals held;
    try {
        while (threads_.size() < helpers) {
            threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
            // A new thread often queues behind this one. Once it has run and slept, it wakes on a free core.
            std::this_thread::yield();
        }
    } catch (const std::system_error&) {
        // Passed over on purpose: the system allows no more threads, and those that did start share the work.
    }
}

void ThreadPool::serve(const std::stop_token& stop) {
    std::unique_lock lock(lock_);
    while (changed_.wait(lock, stop, [&] { return wanted_ > 0; })) {
        --wanted_;
        ++busy_;
        lock.unlock();
        (*job_)(Role::helper);
        lock.lock();
        if (--busy_ == 0) changed_.notify_all();
    }
}

}  // namespace mazepress
