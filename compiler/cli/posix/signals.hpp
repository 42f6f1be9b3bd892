#pragma once

#include <csignal>

namespace mazepress {

/// While this lives, Ctrl-C and other stop signals wait. A thread that is started meanwhile never gets them.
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

/// Makes a closed pipe or a file size limit fail the write, instead of ending the program part of the way.
void survive_failed_writes();

}  // namespace mazepress
