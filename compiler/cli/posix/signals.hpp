#pragma once

#include <csignal>

namespace mazepress {

/// Holds back Ctrl-C and its kin from this thread, and for good from any that it starts meanwhile.
class HeldSignals {
public:
    HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { release(); }

    void release() const;

private:
    sigset_t previous_{};
};

/// True if a signal that is being held back will end the program.
bool stop_is_pending();

/// Makes a closed pipe or a file size limit fail the write, instead of ending the program in the middle of
/// it.
void survive_failed_writes();

}  // namespace mazepress
