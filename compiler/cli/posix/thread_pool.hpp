#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "compiler/foundation/platform/workers.hpp"

namespace mazepress {

/// Threads that wait between jobs, because a new one can wait milliseconds for a core. They take no stop
/// signals, which leaves the starting thread to choose when the program may end.
class ThreadPool : public Threads {
public:
    void run(std::size_t helpers, const Job& job) override;

private:
    void grow_to(std::size_t helpers);
    void serve(const std::stop_token& stop);

    std::mutex lock_;
    std::condition_variable_any changed_;
    const Job* job_ = nullptr;
    std::size_t wanted_ = 0;
    std::size_t busy_ = 0;
    std::vector<std::jthread> threads_;
};

}  // namespace mazepress
