#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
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
    std::string kept{};                          ///< For the user's keeping of one sort of digit, the sort.
    std::string noted{};                         ///< For the user's note, the relation.
    bool operator==(const Step&) const = default;
  };
  using Move = std::vector<Step>;

  /// Taking a mark back writes the moves anew. This is how they were on the other side of that.
  struct Draft {
    std::vector<Move> moves;
    std::size_t movesDone = 0;
    std::size_t leftAt = 0;  ///< Undo returns to an earlier draft when this many moves of the next one stand.

    bool operator==(const Draft&) const = default;
  };
  /// In both lists, the nearest is last.
  struct Drafts {
    std::vector<Draft> earlier;
    std::vector<Draft> later;

    bool undoLeaves(std::size_t done) const { return !earlier.empty() && earlier.back().leftAt == done; }
    bool operator==(const Drafts&) const = default;
  };

  std::string puzzle;
  std::string title;
  Options options;
  std::vector<Move> moves;
  std::size_t movesDone = 0;  ///< The moves after these can be redone.
  Account account{};
  Drafts drafts{};
  int hintsUsed = 0;

  /// Whether the user has made a move, or changed the problem.
  bool hasOwnWork() const;
  bool operator==(const SavedWork&) const = default;
};

struct WorkProgress {
  int found = 0;  ///< The letters and blanks that have one digit left, not counting what is only supposed.
  int all = 0;
};
/// Quick, as it finds no reasons. Throws InputError.
WorkProgress progressOf(const SavedWork& work);

constexpr std::string_view workExtension = ".alphametic";

}  // namespace alphametic
