#pragma once

#include "alphametic/techniques/equation_text.hpp"
#include "alphametic/techniques/narrators.hpp"

namespace alphametic {

/// One or two sentences on where a step's equation comes from.
struct Origin {
  std::string full;
  std::string brief;  ///< For when the full wording leaves no room for the argument.
};

Origin originOf(const Scene& scene, const EquationText& text, const EquationReason& reason, const Step& step);

}  // namespace alphametic
