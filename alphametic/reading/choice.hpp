#pragma once

// The fourth pass: from the rival readings of the figures to one, or to an error that spells them.

#include <string>
#include <vector>

#include "alphametic/reading/figures/outline.hpp"
#include "alphametic/reading/figures/rivals.hpp"
#include "alphametic/reading/sentences/meaning.hpp"

namespace alphametic::reading {

/// With its letters and blanks in the order of its one-line spelling, as it will be when it is stored and read back.
/// Throws InputError.
Puzzle numbered(Puzzle puzzle);

/// Any one reading of all the figures, for its letters and words. Throws InputError.
Puzzle firstReading(const std::vector<Rivals>& figures, const Puzzle& frame);

struct Chosen {
  Puzzle puzzle;
  std::vector<std::string> notes{};
};

/// `frame` has the letters and the options, and `usage` is what the text says about digits. Throws InputError.
Chosen choose(const std::vector<Rivals>& figures, const Puzzle& frame, const Usage& usage, Place place);

/// Throws InputError if the figures are exercises of their own, rather than one system.
void refuseSeparateExercises(const Outline& outline, const std::vector<Rivals>& figures, const Puzzle& frame,
                             const Meaning& said);

}  // namespace alphametic::reading
