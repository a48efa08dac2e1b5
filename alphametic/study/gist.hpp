// A step as someone would jot it down.
#pragma once

#include "alphametic/techniques/step.hpp"

namespace alphametic {

/// What a step comes to, in a few words: "R = 8". `before` is the board that it was made on.
Text gistOf(const Scene& before, const Step& step);
/// What it rests on, in a word or two: "tens".
Text groundsOf(const Structure& structure, const Step& step);
/// Whether it is tidying that settles no letter or blank, and so is not worth a line.
bool isMereTidying(const Scene& before, const Step& step);

}  // namespace alphametic
