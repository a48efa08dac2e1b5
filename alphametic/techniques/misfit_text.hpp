#pragma once

#include "alphametic/techniques/equation_text.hpp"
#include "alphametic/techniques/reasons.hpp"

// Why an equation has no filling: what its letters would have to make, and why they cannot.
// Each function gives a clause with no capital and no full stop, or nothing if there is no short way to say it.

namespace alphametic {

/// "that needs A + B = 18, but A + B is at most 17"
std::optional<std::string> whyNothingFits(const EquationText& text, const OpenEquation& equation);

/// "C = 9 would need A + B = 18, but A + B is at most 17"
std::optional<std::string> whyValuesFail(const EquationText& text, const OpenEquation& equation,
                                         const EquationReason::Misfit& misfit);

}  // namespace alphametic
