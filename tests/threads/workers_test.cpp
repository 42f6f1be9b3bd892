#include "compiler/foundation/platform/workers.hpp"

#include <algorithm>
#include <atomic>
#include <boost/test/unit_test.hpp>

#include "compiler/cli/posix/thread_pool.hpp"

namespace mazepress::testing {

BOOST_AUTO_TEST_SUITE(workers_tests)

BOOST_AUTO_TEST_CASE(each_index_is_worked_once_in_every_stage) {
    for (const std::size_t threads : {1U, 2U, 7U}) {
        ThreadPool pool;
        const Workers workers(pool, threads);
        for (const std::size_t count : {0U, 1U, 5U, 1000U, 4099U, 2U}) {
            std::vector<std::atomic<int>> calls(count);
            workers.for_each("", count, [&](std::size_t index) { ++calls.at(index); });
            BOOST_TEST(std::ranges::all_of(calls, [](int times) { return times == 1; }));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_lowest_failure_is_the_one_thrown) {
    ThreadPool pool;
    const Workers workers(pool, 4);
    for (std::size_t lowest = 0; lowest < 3000; lowest += 37) {
        const auto work = [&](std::size_t index) {
            if (index >= lowest) throw std::runtime_error(std::to_string(index));
        };
        BOOST_CHECK_EXCEPTION(workers.for_each("", 3000, work), std::runtime_error,
                              [&](const auto& error) { return error.what() == std::to_string(lowest); });
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
