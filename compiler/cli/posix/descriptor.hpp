#pragma once

#include <unistd.h>

namespace mazepress {

/// Owns a file descriptor, and closes it. The number is negative if the file could not be opened.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }
    operator int() const { return number_; }

private:
    int number_;
};

}  // namespace mazepress
