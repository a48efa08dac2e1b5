#pragma once

#include <string>

#include "alphametic/study/explanation.hpp"

namespace alphametic::test {

/// Checks each sentence of an explanation by brute force, from only the solved letters and carries and the premises
/// that it prints. Returns the first fault, or nothing. `checked` grows by the conclusions and dead ends that it has
/// proved.
std::string faultInSentences(const Model& model, const Explanation& explanation, int& checked);

}  // namespace alphametic::test
