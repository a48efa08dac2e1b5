#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "ui/controllers/assistant/revision.hpp"
#include "ui/controllers/assistant/workspace.hpp"

namespace alphametic::ui {

/// Opens puzzles and work, in the background. Bad input is reported on the card, and the current work stays.
class Opener {
 public:
  explicit Opener(Workspace& work) : work_(work) {}

  /// The last work, unless there is a puzzle already.
  void resume();
  void load(const std::string& text, const ReadingRules& rules = {}) { open(text, "That text", rules); }
  void load(const Puzzle& puzzle, const std::vector<Given>& choices = {}) {
    open(PuzzleWithChoices{puzzle, choices}, "That puzzle");
  }
  void load(const SavedWork& work) { open(work, "That work"); }
  void openFile(const std::filesystem::path& path, const ReadingRules& rules = {});
  /// An error goes on a card that calls the source `name`. Earlier work on the problem is offered, unless there is
  /// something to be `done`.
  void open(Source source, Text name, const ReadingRules& rules = {}, std::function<void()> done = {});

  using Rework = std::function<Revised(const SavedWork&, const std::stop_token&)>;
  /// Replaces the document with one that `make` builds from the work so far.
  void rework(const Rework& make, const std::function<void(const SavedWork& before, const Text& news)>& done);

  framework::Signal<const InputError&> textRejected;

 private:
  void receive(const Opened& opened, const std::optional<SavedWork>& earlier, const Text& name,
               const ReadingRules& rules, const std::function<void()>& done);

  Workspace& work_;
};

}  // namespace alphametic::ui
