#pragma once

#include <optional>
#include <string>

#include "alphametic/search/search.hpp"
#include "alphametic/text/clauses.hpp"
#include "ui/controllers/assistant/opener.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"
#include "ui/controllers/assistant/revision.hpp"

namespace alphametic::ui {

/// Changes the problem that the Assistant is working on. The user's moves stay, unless the base changes.
class ProblemEditor {
 public:
  ProblemEditor(Workspace& work, Opener& opener) : work_(work), opener_(opener) {}

  /// Adds conditions, rules or a question. Returns why not, as a sentence, if that cannot be done.
  std::optional<Text> addSentence(const std::string& sentence) { return add(sentence, false); }
  /// The same, in place of the first passage that was not understood.
  std::optional<Text> restateGap(const std::string& sentence) { return add(sentence, true); }
  void setGapAside() { ui::setGapAside(work_); }
  void remove(const Clause& clause);
  /// Reports on the card if that is no puzzle.
  void changeTo(const Puzzle& puzzle);
  void changeOptions(Options changed);
  void allow(Leniency rule);
  void showAccount() { ui::showAccount(work_); }

  Options options() const { return work_.hasPuzzle() ? work_.document().options() : Options{}; }
  std::string spelling() const { return work_.hasPuzzle() ? work_.document().spelling() : ""; }

 private:
  std::optional<Text> add(const std::string& sentence, bool restatesGap);
  void apply(const Revision& revision);

  Workspace& work_;
  Opener& opener_;
};

}  // namespace alphametic::ui
