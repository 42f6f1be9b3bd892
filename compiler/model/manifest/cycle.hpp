#pragma once

#include <memory>

#include "compiler/foundation/diagnostics/setting.hpp"

namespace mazepress {

/// True if the user wrote the setting, and no built-in file did.
template <class Value>
bool is_written(const Setting<Value>& setting) {
    return static_cast<bool>(setting.at.or_else({}));
}

/// Values that a sheet's mazes take in turn. Never empty. The sheets that inherit one share it.
template <class Value>
class Cycle {
public:
    explicit Cycle(std::vector<Setting<Value>> values)
        : values_(std::make_shared<const std::vector<Setting<Value>>>(std::move(values))) {}
    explicit Cycle(Value only) : Cycle(std::vector{Setting<Value>{std::move(only)}}) {}

    const Setting<Value>& operator[](std::size_t turn) const { return (*values_)[turn % values_->size()]; }
    bool given() const { return values_->front().given(); }
    std::size_t size() const { return values_->size(); }
    auto begin() const { return values_->begin(); }
    auto end() const { return values_->end(); }

private:
    std::shared_ptr<const std::vector<Setting<Value>>> values_;
};

}  // namespace mazepress
