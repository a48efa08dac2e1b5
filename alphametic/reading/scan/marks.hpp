#pragma once

#include "alphametic/reading/scan/scan.hpp"

namespace alphametic::reading {

struct Surroundings {
  bool hasRule = false;  ///< Some line of the text is one.
  bool goesOn = false;   ///< The line above ends in the middle of a sentence.
};

/// Decides what the marks of a line are for, where its look tells: blank or question mark, point or full stop, and so
/// on.
void settleMarks(Line& line, Surroundings around);

}  // namespace alphametic::reading
