#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "alphametic/study/explanation.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/assistant/highlight.hpp"

namespace alphametic::ui {

/// An explanation to read a line at a time, with a board of its own that follows. It never touches the user's work.
class Walkthrough {
 public:
  enum class Kind : std::uint8_t { solution, whyNot };
  enum class Length : std::uint8_t { brief, whole };
  struct Subject {
    Kind kind = Kind::solution;
    Text title;
    SharedModel model;
    std::shared_ptr<const Explanation> explanation;
    std::optional<Board> usersBoard{};  ///< If set, the lines are marked on this, in place of a board of their own.
    Text assumptions{};                 ///< Names the user's moves that it takes on trust, if any.
  };
  struct Line {
    std::string number;
    const Step* step = nullptr;
    Board before;
    std::vector<const CaseStory*> cases;  ///< Those that it is inside, outermost first.
    Table table;
    std::size_t firstRow = 0;            ///< Of the page of its table that is on show.
    std::optional<Step> onUsersBoard{};  ///< The step without its strikes of digits that still stand there.
  };
  /// A line, or a row of its table.
  struct Place {
    std::size_t line = 0;
    std::optional<std::size_t> row{};
    bool operator==(const Place&) const = default;
  };
  static constexpr std::size_t rowsPerPage = 50;

  /// Writes out the tables, which may take long.
  Walkthrough(Subject subject, Length length);
  Walkthrough(const Walkthrough&) = delete;
  Walkthrough& operator=(const Walkthrough&) = delete;
  ~Walkthrough() = default;

  /// Also reveals the lines up to it. A place beyond the end means the last.
  void select(Place place);
  void next() { select({place_.line + 1}); }
  void previous() { select({std::max<std::size_t>(place_.line, 1) - 1}); }
  void revealAll() { select({lines_.size()}); }
  /// These two go through the rows of tables as well.
  void down();
  void up();
  /// To the next or the previous page of a line's table.
  void turnPage(std::size_t line, bool forwards);
  /// Goes back to the line that struck a candidate, if one did.
  void selectStrikeOf(Variable variable, int value);

  const Subject& subject() const { return subject_; }
  std::span<const Line> revealed() const { return std::span(lines_).first(revealedCount_); }
  Place place() const { return place_; }
  bool hasNext() const { return place_.line + 1 < lines_.size(); }
  bool isAllRevealed() const { return revealedCount_ == lines_.size(); }
  bool isAbridged() const { return told_.linesLeftOut > 0; }
  Length length() const { return length_; }
  const Text& preface() const { return preface_; }
  /// Empty until the last line is revealed.
  Text ending() const {
    return isAllRevealed() ? Text(told_.ending).then(told_.answer).then(told_.answerText()) : Text();
  }
  /// "Line 3 of 8".
  Text progress() const;
  /// The selected line or row, for a screen reader.
  Text spoken() const;
  /// A row's cells, with those that it shares with the rows above filled in.
  std::vector<Text> cellsOf(std::size_t line, std::size_t row) const;

  /// After the selected line, or with what the selected row supposes.
  const Board& board() const { return board_; }
  Highlight highlight() const;
  /// The selected line's step, and those before it that stand outside any case.
  std::vector<const Step*> stepsSoFar() const;

  framework::Signal<> moved;

 private:
  void addLines(std::span<const Step> steps, Board& board, const std::string& prefix,
                const std::vector<const CaseStory*>& cases);
  void suppose(const Table::Row& row);
  void markOn(const Board& usersBoard, Line& line, std::optional<std::size_t> row);

  Subject subject_;
  Length length_;
  Explanation told_;
  Text preface_;
  std::vector<Line> lines_;
  std::size_t revealedCount_ = 0;
  Place place_;
  Board board_;
  Step rowStep_;  ///< What the board lights for a selected row.
};

}  // namespace alphametic::ui
