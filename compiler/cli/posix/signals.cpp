#include "compiler/cli/posix/signals.hpp"

#include <algorithm>
#include <array>

namespace mazepress {
namespace {

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

}  // namespace

HeldSignals::HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : stop_signals) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &previous_);
}

void HeldSignals::release() const {
    pthread_sigmask(SIG_SETMASK, &previous_, nullptr);
}

bool stop_is_pending() {
    sigset_t pending;
    sigpending(&pending);
    return std::ranges::any_of(stop_signals, [&](int signal) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        // Under nohup a signal is ignored, and still shows as pending while it is held back.
        return sigismember(&pending, signal) == 1 && action.sa_handler != SIG_IGN;
    });
}

void survive_failed_writes() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

}  // namespace mazepress
