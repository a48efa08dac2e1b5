#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/model.hpp"
#include "framework/deducer.hpp"

namespace alphametic {

/// One of the solver's looks that would find something, or several of one technique taken together.
struct AgendaItem {
  enum class Outcome : std::uint8_t { finds, findsNothing, heldBack, switchedOff };

  Technique technique{};
  Outcome outcome = Outcome::finds;
  std::size_t looks = 0;
  std::size_t woken = 0;  ///< Those that read something which the last move changed.
  std::vector<std::size_t> columns{};
  Text place{};  ///< Where a single look is. It names no digit.

  /// "A look at the tens column finds something. Woken by the last move."
  Text text() const;
};

/// The looks that wait in the command set and those that the last move woke: the ones that find something, easiest
/// first, and then the others. What-if is held back unless `triesWhatIf`, as it can take long.
std::vector<AgendaItem> agendaOf(const Model& model, const framework::Deducer& deducer,
                                 std::span<const Deduction> lastMove, Inquiry& inquiry, bool triesWhatIf);

}  // namespace alphametic
