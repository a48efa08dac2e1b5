#pragma once

#include <vector>

#include "alphametic/columns/open_equation.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {

/// "adding them", or "twice the first minus the second". For up to three parts, of which the first is positive.
Text operationText(const std::vector<ColumnSum::Part>& parts);

}  // namespace alphametic
