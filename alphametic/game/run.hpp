#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/game/deal.hpp"
#include "alphametic/techniques/model.hpp"

namespace alphametic {

constexpr int hintsPerRun = 3;

/// For each letter, its digit if it has one.
using PlacedDigits = std::vector<std::optional<int>>;

/// All that a run must remember to go on after a restart of the program.
struct RunState {
  struct Letter {
    std::optional<int> digit;
    bool locked = false;      ///< By a hint or a given.
    bool mustChange = false;  ///< A hint has said that this digit cannot stay.
    bool operator==(const Letter&) const = default;
  };

  /// Enough to find the last hint's reason again.
  struct LastHint {
    int letter = 0;
    PlacedDigits position;
  };
  Deal deal;
  std::string id{};                      ///< The same in every window that has this game. A Daily's is its date.
  std::vector<Letter> letters{};         ///< In reading order.
  std::vector<DigitMask> pencilMarks{};  ///< For each letter, then each carry.
  std::optional<int> selected{};
  std::optional<LastHint> lastHint{};
  int hintsUsed = 0;
  std::chrono::milliseconds elapsed{0};
  bool replay = false;
  bool assisted = false;
  bool counted = false;     ///< The statistics count the deal as played,
  bool countedWon = false;  ///< and as won.
};

enum class Refusal : std::uint8_t { digitUsed, leadingZero, locked, noLetter };
std::string_view messageOf(Refusal refusal);

struct Hint {
  enum class Outcome : std::uint8_t { given, alreadyRight, noneLeft };
  Outcome outcome = Outcome::noneLeft;
  int letter = 0;
  int digit = 0;
  std::optional<int> freed;    ///< The letter that had the digit before.
  PlacedDigits position;       ///< The player's digits that the hint's sum keeps.
  std::vector<int> misplaced;  ///< The letters whose digits it does not keep.
  bool forced = false;         ///< From `position`, no other digit can win.
};

/// One game on one deal: the rules of Play. Making one searches for the true sums, so that no move has to.
class Run {
 public:
  explicit Run(Deal deal);
  /// Throws InputError if the state breaks the rules.
  explicit Run(RunState state);

  const RunState& state() const { return state_; }
  const SharedModel& model() const { return model_; }
  const Puzzle& puzzle() const { return state_.deal.puzzle; }
  /// Its letters and then its blanks. Both are played alike, but a blank takes its digit from nobody.
  int placeCount() const { return puzzle().unknownCount(); }
  bool isLetter(int place) const { return place < puzzle().letterCount(); }
  std::optional<int> holderOf(int digit) const;
  int hintsLeft() const { return hintsPerRun - state_.hintsUsed; }
  /// The letter that a digit goes to: the selected one, or else the first that is open.
  std::optional<int> nextLetter() const { return state_.selected ? state_.selected : openLetterFrom(0); }
  /// With 0 for a letter that is open.
  Assignment digits() const;
  PlacedDigits placed() const;
  const std::vector<Assignment>& trueSums() const { return trueSums_; }
  /// Those that a place has in the true sums that keep all the digits on the board.
  Candidates winningDigits(int place) const;
  bool isFull() const;
  bool isWon() const;
  bool setsRecord() const { return !state_.replay && !state_.assisted; }
  /// The numbers of the columns that have all their digits and do not add up, from the right.
  std::vector<int> falseColumns() const;

  void select(std::optional<int> letter) { state_.selected = letter; }
  /// Gives a digit to nextLetter(). With `moveOn`, as from the keyboard, the selection then jumps to the next open one.
  std::optional<Refusal> place(int digit, bool moveOn);
  std::optional<Refusal> clearSelected();
  /// What a hint would say of a letter, or else of the first that needs one. It changes nothing.
  Hint hintFor(std::optional<int> letter) const;
  /// Acts on a hint that was made for this position.
  void take(const Hint& hint);
  void setPencilMarks(Variable variable, DigitMask marks);

  // Only where there is one answer. Hints stay, whatever is undone.
  bool canUndo() const { return !undone_.before.empty(); }
  bool canRedo() const { return !undone_.after.empty(); }
  void undo() { travel(undone_.before, undone_.after); }
  void redo() { travel(undone_.after, undone_.before); }

  void addTime(std::chrono::milliseconds time) { state_.elapsed += time; }
  void markAssisted() { state_.assisted = true; }
  void markCounted(bool won) {
    state_.counted = true;
    state_.countedWon = state_.countedWon || won;
  }
  /// The same sum, with fresh hints and clock. A Daily that is not yet won keeps those, as its result counts.
  void restart();

 private:
  struct Marks {
    std::vector<RunState::Letter> letters;
    std::vector<DigitMask> pencilMarks;
  };
  struct History {
    std::vector<Marks> before;
    std::vector<Marks> after;
  };

  void remember();
  void travel(std::vector<Marks>& from, std::vector<Marks>& to);
  bool isLastHintSound() const;
  void layOutAfresh();
  std::optional<int> openLetterFrom(int letter) const;
  void moveOnFrom(int letter) { state_.selected = openLetterFrom(letter).value_or(letter); }
  std::vector<Assignment> sumsThatKeepHints() const;

  RunState state_;
  SharedModel model_;
  std::vector<Assignment> trueSums_;
  History undone_;
};

}  // namespace alphametic
