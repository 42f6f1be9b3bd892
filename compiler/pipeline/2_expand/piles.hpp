#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// Puts the batches, and their mazes, in the order in which they are printed.
void put_in_order(Plan& plan, Order order);

/// Gives each maze its place and its printed number, and each copy of a shared maze its original.
void number_mazes(Plan& plan, const Pack& pack);

}  // namespace mazepress
