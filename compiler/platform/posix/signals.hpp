#pragma once

#include <array>
#include <csignal>

namespace mazepress {

inline constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// Holds back Ctrl-C and its kin from this thread, and for good from any that it starts meanwhile.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t held;
        sigemptyset(&held);
        for (const int signal : stop_signals) sigaddset(&held, signal);
        pthread_sigmask(SIG_BLOCK, &held, &previous_);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { release(); }

    void release() const { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

private:
    sigset_t previous_{};
};

}  // namespace mazepress
