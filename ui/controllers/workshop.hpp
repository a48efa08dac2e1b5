#pragma once

#include "alphametic/maker/maker.hpp"
#include "ui/controllers/card.hpp"
#include "ui/controllers/shelf.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// The Maker screen's controller.
class Workshop {
 public:
  /// What the user has filled in.
  struct Form {
    std::string words;
    std::string result;
    int fewestAddends = 2;
    int mostAddends = 3;
    int easiest = easiestGrade;
    int hardest = hardestGrade;
    bool repeats = false;
  };
  enum class Method : std::uint8_t { plain, addGivens, borrowWords, numberWords };

  Workshop(Folders folders, Post post) : folders_(std::move(folders)), post_(std::move(post)), searching_(post_) {}

  void find(const Form& form, Method method);
  void cancel();

  Shelf& shelf() { return shelf_; }
  bool isBusy() const { return searching_.isRunning(); }
  double progress() const { return progress_; }
  const Message& status() const { return status_; }
  /// Which words could not be used, and why.
  const std::string& remarks() const { return remarks_; }
  /// Whether the last search found too little, so that given digits or bundled words are worth offering.
  bool offersHelp() const { return offersHelp_; }

  framework::Signal<> changed;

 private:
  Order orderFor(const Form& form, Method method) const;
  /// Runs on the background thread.
  std::uint64_t stream(const Order& order, const std::stop_token& stop);
  void receive(const std::vector<Shelf::Item>& items, double progress);
  void finish(Method method, bool reachedLimit);

  Folders folders_;
  Post post_;
  Shelf shelf_;
  double progress_ = 0;
  Message status_{"Type or paste some words, or choose a theme. Then press Find."};
  std::string remarks_;
  bool offersHelp_ = false;
  Task searching_;
};

}  // namespace alphametic::ui
