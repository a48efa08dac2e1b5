#pragma once

#include "tests/support/desk.hpp"
#include "tests/support/text.hpp"
#include "ui/controllers/assistant/assistant.hpp"

namespace alphametic::test {

using ui::Assistant;

/// An Assistant with SEND + MORE = MONEY open, and Auto off.
struct Studying {
  Studying() {
    setAuto(AutoLevel::off);
    load(sendMoreMoney);
  }

  void setAuto(AutoLevel level) {
    assistant.work.changeSettings([level](Settings& settings) { settings.autoLevel = level; });
  }

  template <class Act>
  void perform(Act act) {
    act(assistant);
    desk.settle(assistant);
  }
  void load(const std::string& text) {
    perform([&](Assistant& it) { it.opener.load(text); });
  }
  void click(UserMove::Kind kind, std::string_view text) {
    perform([&](Assistant& it) { it.moves.press(parseUserMove(it.structure(), kind, text)); });
  }
  void choose(std::string_view text) { click(UserMove::Kind::select, text); }
  void strike(std::string_view text) { click(UserMove::Kind::discard, text); }
  void runToEnd() {
    for (perform([](Assistant& it) { it.steps.toggleRun(); }); assistant.work.isRunning();)
      perform([](Assistant& it) { it.steps.tick(); });
  }
  void pressFirstButton() {
    perform([](Assistant& it) { it.card().actions.at(0).perform(); });
  }
  void useClassicRules(bool autoRun) {
    perform([&](Assistant& it) {
      it.work.changeSettings([=](Settings& settings) {
        settings.techniques = classicTechniques;
        settings.autoLevel = autoRun ? AutoLevel::everything : AutoLevel::off;
      });
    });
  }
  Candidates candidates(std::string_view name) const {
    return assistant.board()[assistant.structure().findVariable(name).value_or(Variable{})];
  }
  /// The present line of the notes, and then the card.
  std::string says() {
    const auto row = assistant.hasPuzzle() ? assistant.presentRow() : std::nullopt;
    const std::string line = row ? assistant.steps.list()->rows()[*row].spoken().plain() + "\n" : "";
    return fmt::format("{}{}: {}", line, assistant.card().title, assistant.card().text);
  }
  std::vector<std::string> gists() const {
    std::vector<std::string> lines;
    for (const ui::StepList::Row& row : assistant.steps.list()->rows())
      lines.push_back(std::string(row.depth, '>') + row.gist->plain());
    return lines;
  }

  Desk desk;
  Profile profile{desk.scratch.folders(), desk.post(), desk.notify()};
  Assistant assistant{profile, desk.post()};
};

}  // namespace alphametic::test
