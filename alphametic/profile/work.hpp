#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/options.hpp"
#include "alphametic/profile/account.hpp"

namespace alphametic {

/// Work in the Assistant as it is stored: the puzzle's text and what each move struck. It holds no reasons, so it
/// outlives changes to the techniques.
struct SavedWork {
  struct Step {
    std::string technique;
    std::vector<std::pair<std::string, std::vector<int>>> removed;
    std::optional<int> selected;  ///< For the user's choice of a value.
    std::vector<int> columns{};   ///< Their numbers. They tell apart two steps that strike the same.
    std::vector<std::pair<std::string, std::vector<int>>> supposed{};  ///< What the user's choice of a row keeps.
    std::vector<std::vector<Step>> abandoned{};  ///< For a refuted supposition: the moves from it to its dead end.
    bool operator==(const Step&) const = default;
  };
  using Move = std::vector<Step>;

  std::string puzzle;  ///< Empty when there is no work.
  std::string title;
  Options options;
  std::vector<Move> moves;
  std::size_t movesDone = 0;  ///< The moves after these can be redone.
  Account account{};
  int hintsUsed = 0;

  bool operator==(const SavedWork&) const = default;
};

constexpr std::string_view workExtension = ".alphametic";

}  // namespace alphametic
