#pragma once

#include "alphametic/search/search.hpp"
#include "alphametic/text/clauses.hpp"
#include "ui/controllers/assistant/revision.hpp"

namespace alphametic::ui {

class Assistant;

/// Changes the problem that the Assistant is working on. The user's moves stay, unless the base changes.
class ProblemEditor {
 public:
  explicit ProblemEditor(Assistant& assistant) : assistant_(assistant) {}

  /// Adds conditions, rules or a question. Returns why not, as a sentence, if that cannot be done.
  std::optional<Text> addSentence(const std::string& sentence) { return add(sentence, false); }
  /// The same, in place of the first passage that was not understood.
  std::optional<Text> restateGap(const std::string& sentence) { return add(sentence, true); }
  void setGapAside();
  void remove(const Clause& clause);
  void changeOptions(Options changed);
  void allow(Leniency rule);
  void showAccount();

  /// Those that hold for the present puzzle.
  Options options() const;
  /// The puzzle on one line, with its base, so that it can be edited and read again.
  std::string spelling() const;

 private:
  std::optional<Text> add(const std::string& sentence, bool restatesGap);
  /// Reports on the card if that is no puzzle.
  void changeTo(const Puzzle& puzzle);
  void apply(const Revision& revision);

  Assistant& assistant_;
};

}  // namespace alphametic::ui
