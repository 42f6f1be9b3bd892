#pragma once

// In millimetres, the unit of every length on a page.
namespace mazepress {

inline constexpr double inch = 25.4;
inline constexpr double point = inch / 72;

}  // namespace mazepress
