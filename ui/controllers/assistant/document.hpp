#pragma once

#include <variant>

#include "alphametic/columns/paper.hpp"
#include "alphametic/profile/profile.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/session.hpp"
#include "ui/controllers/assistant/step_list.hpp"

namespace alphametic::ui {

struct WordedStep {
  Deduction deduction;
  Step step;
};

/// The work on one puzzle: its session, the words for its steps, and whether it has been kept.
class Document {
 public:
  explicit Document(Session session);

  const SharedModel& model() const { return session_.model; }
  const Paper& paper() const { return paper_; }
  const framework::Engine& engine() const { return session_.engine; }
  /// For observing and catching up. Moves go through the functions below, which keep the words in step.
  framework::Engine& engine() { return session_.engine; }
  const std::shared_ptr<StepList>& history() const { return history_; }
  bool isSolved() const { return model()->isSolved(engine().board()); }

  /// Applies steps as a new move, or as more of the last.
  void play(std::vector<WordedStep> steps, bool startsMove);
  /// Undoes or redoes moves until this many stand.
  void goToMove(std::size_t count);

  SavedWork saved() const;
  /// Stores the work for next time, if it has changed.
  void keepIn(Profile& profile);

 private:
  Session session_;
  Paper paper_;
  std::shared_ptr<StepList> history_;
  bool unsaved_ = true;
};

struct PuzzleWithChoices {
  Puzzle puzzle;
  std::vector<Given> choices;
};
/// What a document can be opened from. A file holds a puzzle's text or saved work.
using Source = std::variant<std::string, PuzzleWithChoices, std::filesystem::path, SavedWork>;

/// A document, or else an error.
struct Opened {
  std::shared_ptr<Document> document;
  std::optional<InputError> error;
  std::string text;  ///< What was read, if the source is a puzzle's text.
  Reading reading;
};
/// May take long. `options` are the rules for reading a text.
Opened openDocument(Source source, Options options, const std::stop_token& stop);

}  // namespace alphametic::ui
