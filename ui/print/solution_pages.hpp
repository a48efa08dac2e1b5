#pragma once

#include "alphametic/study/explanation.hpp"
#include "ui/print/pages.hpp"

namespace alphametic::ui {

/// A worked solution under its heading, with the sum drawn beside its lines as digits become known.
void printSolution(Pages& pages, const Text& heading, const Structure& structure, const Explanation& solution);

}  // namespace alphametic::ui
