#pragma once

#include "alphametic/study/explanation.hpp"
#include "ui/print/pages.hpp"

namespace alphametic::ui {

/// As much of a worked solution as two pages hold. If that is not all, it is abridged.
Explanation fittedToTwoPages(const Explanation& solution, PaperSize paper, const Text& heading,
                             const Structure& structure);

/// A worked solution under its heading, with the sum drawn beside its lines as digits become known. One that would not
/// end on the next page starts there.
void printSolution(Pages& pages, const Text& heading, const Structure& structure, const Explanation& solution);

}  // namespace alphametic::ui
