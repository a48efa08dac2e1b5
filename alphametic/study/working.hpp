#pragma once

#include <optional>
#include <span>
#include <stop_token>

#include "alphametic/study/justify.hpp"
#include "alphametic/study/reasoning.hpp"
#include "alphametic/study/survey.hpp"

namespace alphametic {

/// A worked solution, not yet put into words.
struct Working {
  Justification way;
  std::optional<Survey>
      survey{};  ///< Nothing if trying is off, or if the search is far beyond what could be explained.
  Status status = Status::stuck;
  bool stopped = false;
  bool tooLong = false;
  bool provesAnswer = false;  ///< It is solved as far as its question asks, and letters may be open.

  std::size_t lineCount() const;
};

/// What the puzzle states and its layout shows, and then the user's moves.
Justification opening(const Model& model, const Board& board, std::span<const Deduction> moves = {});

/// Goes on from an opening to the end of the puzzle, or to its dead end. The same input gives the same working.
Working workOn(const Model& model, Justification start, Means means = {}, const std::stop_token& stop = {});

}  // namespace alphametic
