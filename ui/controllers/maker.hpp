#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/maker/maker.hpp"
#include "alphametic/profile/profile.hpp"
#include "ui/controllers/card.hpp"
#include "ui/controllers/puzzle_list.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// The Maker screen's controller.
class Maker {
 public:
  enum class Method : std::uint8_t { plain, everyWord, numberWords };

  Maker(Profile& profile, Post post);

  // Each reads in the background. A failure becomes the status.
  void readThemes(std::function<void(const std::vector<Theme>&)> receive);
  void readList(const std::filesystem::path& path);
  bool isReading() const { return reading_.isRunning(); }

  /// The form as it was last left.
  const MakerForm& form() const { return form_; }
  void keep(const MakerForm& form);
  void find(const MakerForm& form, Method method);
  /// Results must not stay beside options that would not give them.
  bool keepsAccents() const { return profile_.settings->keepAccents; }
  void setKeepsAccents(bool keeps) {
    profile_.settings.change([keeps](Settings& all) { all.keepAccents = keeps; });
  }
  void findAgain(const MakerForm& form);
  void cancel();

  PuzzleList& puzzles() { return puzzles_; }
  bool isBusy() const { return searching_.isRunning(); }
  double progress() const { return progress_; }
  const Message& status() const { return status_; }
  /// Which words could not be used and why, and which are in none of the puzzles.
  const std::string& remarks() const { return remarks_; }
  /// Whether the last search found too little, so that given digits and bundled words are worth offering.
  bool offersHelp() const { return offersHelp_; }

  framework::Signal<> changed;
  framework::Signal<const std::string&> listRead;

 private:
  /// Runs on the background thread. Returns whether the order's limit was reached.
  bool stream(const Order& order, const std::stop_token& stop);
  /// Runs on the background thread too.
  Task::Completion useEveryWord(const Order& order, const Folders& folders, const std::stop_token& stop);
  void finish(bool reachedLimit);
  const char* emptyHandedText() const;
  Text counting(std::string_view pattern) const;
  Notify failureHandler();

  Profile& profile_;
  MakerForm form_;
  std::optional<Method> method_;
  Post post_;
  PuzzleList puzzles_;
  double progress_ = 0;
  Message status_{"Type or paste some words, or choose a theme. Then press Find, or Worksheet."};
  std::string remarks_;
  bool offersHelp_ = false;
  Task searching_;
  Task reading_;
};

}  // namespace alphametic::ui
