#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "alphametic/game/missing_digits.hpp"
#include "alphametic/maker/selection.hpp"
#include "alphametic/profile/profile.hpp"
#include "ui/controllers/card.hpp"
#include "ui/controllers/task.hpp"
#include "ui/print/worksheet.hpp"

namespace alphametic::ui {

/// What a screen has to make a worksheet from.
struct WorksheetSource {
  std::vector<Puzzle> chosen{};
  std::vector<LibraryEntry> listed{};  ///< All that the user could have chosen from.
  std::string title{};
  std::string refusal{};  ///< Why no worksheet can be made of it now.
  std::string words{};    ///< The Maker's list, as typed.

  std::optional<Level> missingLevel{};  ///< That of the game on the board, if it has missing digits.
};

/// The worksheet dialog's controller: which puzzles, in which order, and the pages that they make.
class WorksheetEditor {
 public:
  /// One way to say which puzzles go on the sheet.
  struct Supply {
    enum class From : std::uint8_t { words, list, chosen, missing };
    From from = From::chosen;
    std::size_t count = 0;
    std::string label;
  };

  /// What only one kind of supply asks.
  struct Details {
    MissingDigits missing{};
    Fillers fillers = Fillers::ifEnglish;
    bool keepsAccents = false;
    bool operator==(const Details&) const = default;
  };
  /// Pages, with the PDF that they make.
  struct Proof {
    Worksheet sheet;
    std::string pdf;
  };

  WorksheetEditor(Profile& profile, const Post& post, WorksheetSource source);

  /// The likeliest comes first.
  const std::vector<Supply>& supplies() const { return supplies_; }
  std::size_t supply() const { return supply_; }
  const Wishes& wishes() const { return wishes_; }
  /// Whether the supply can be narrowed to a kind, or made into it.
  bool offers(PuzzleKind kind) const;
  const WorksheetOptions& options() const { return options_; }

  /// This chooses all the puzzles anew.
  void choose(std::size_t supply, Wishes wishes);
  void setDetails(const Details& details);
  const Details& details() const { return details_; }
  Supply::From from() const { return supplies_[supply_].from; }
  bool hasAccents() const { return words_.hasAccents(); }
  void setOptions(WorksheetOptions options);
  /// Makes the puzzles into a web page in the background, with the same title, secret and solutions.
  void makePage(bool withHints, std::function<void(std::string html)> receive);
  void select(std::size_t puzzle);
  // These act on the selected puzzle.
  void swap();
  void drop();
  void move(int by);

  const std::vector<RatedPuzzle>& puzzles() const { return plan_.puzzles; }
  std::size_t selected() const { return selected_; }
  bool canSwap() const { return !plan_.puzzles.empty() && supplies_[supply_].from != Supply::From::chosen; }
  /// Null while there are no pages. While it is busy, those from before.
  const std::shared_ptr<const Proof>& proof() const { return proof_; }
  /// How many puzzles and pages there are, and all that was left out or could not be done.
  Message news() const;
  bool isBusy() const { return task_.isRunning() || paging_.isRunning(); }

  framework::Signal<> changed;

 private:
  struct Plan {
    std::vector<RatedPuzzle> puzzles;
    Selection selection;
    std::optional<WordSums> sums;  ///< Kept, as they take seconds to find.
    Details sumsAreFor{};
    bool lacksFillers = false;  ///< The list is not English.
    bool lacksReplacement = false;
  };
  using Change = std::function<void(Plan&, const std::stop_token&)>;

  void rework(Change change = {});

  Profile& profile_;
  Post post_;
  std::shared_ptr<const WorksheetSource> source_;
  WordList words_;
  std::vector<Supply> supplies_;
  std::size_t supply_ = 0;
  Wishes wishes_;
  Details details_;
  WorksheetOptions options_;
  Plan plan_;
  Change pending_;  ///< It is under way, and starts again if the options change meanwhile.
  std::size_t selected_ = 0;
  std::shared_ptr<const Proof> proof_;
  int percentDone_ = 0;
  std::string trouble_;
  Task task_;
  Task paging_;
};

}  // namespace alphametic::ui
