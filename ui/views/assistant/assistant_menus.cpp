#include "ui/views/assistant/assistant_menus.hpp"

#include <array>
#include <functional>
#include <string>
#include <utility>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"

namespace alphametic::ui {
namespace {

/// An item that is ticked while a setting has a value, and gives it that value.
template <class Value>
MenuItem settingItem(Assistant& assistant, std::string label, Value Settings::*setting, Value value) {
  return checkItem(
      std::move(label), [&assistant, setting, value] { return assistant.settings().*setting == value; },
      [&assistant, setting, value] {
        assistant.work.changeSettings([=](Settings& settings) { settings.*setting = value; });
      });
}

template <class Value>
MenuItem ruleItem(Assistant& assistant, const std::function<std::string()>& entered, std::string label,
                  Value Options::*rule, Value value) {
  return checkItem(
      std::move(label), [&assistant, rule, value] { return assistant.problem.options().*rule == value; },
      [&assistant, entered, rule, value] {
        const std::string text = entered();
        const bool isAnother = !trimmed(text).empty() && text != inReadingOrder(assistant.problem.spelling());
        Options options = isAnother ? Options{} : assistant.problem.options();
        options.*rule = value;
        isAnother ? assistant.opener.load(text, {options}) : assistant.problem.changeOptions(options);
      });
}

}  // namespace

MenuItems autoMenu(Assistant& assistant) {
  return {settingItem(assistant, "Off", &Settings::autoLevel, AutoLevel::off),
          settingItem(assistant, "Tidy up: taken digits and plain carries", &Settings::autoLevel, AutoLevel::tidy),
          settingItem(assistant, "Everything that follows", &Settings::autoLevel, AutoLevel::everything)};
}

void cycleAuto(Assistant& assistant) {
  constexpr std::array autoLevelNames{"off", "tidy up", "everything"};
  const std::size_t next = (static_cast<std::size_t>(assistant.settings().autoLevel) + 1) % autoLevelNames.size();
  assistant.work.changeSettings([next](Settings& all) { all.autoLevel = static_cast<AutoLevel>(next); });
  assistant.work.said.notify(say("Auto: {level}.", {{"level", autoLevelNames[next]}}).plain());
}

MenuItems techniqueMenu(Assistant& assistant) {
  std::array<MenuItems, 2> switches;  // In two groups, as all of them would not fit a small screen.
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    const Technique technique = info.technique;
    switches[info.grade == 1 ? 0 : 1].push_back(checkItem(
        std::string(info.name), [&assistant, technique] { return assistant.settings().techniques.contains(technique); },
        [&assistant, technique] {
          assistant.work.changeSettings([technique, on = !assistant.settings().techniques.contains(technique)](
                                            Settings& all) { all.techniques.set(technique, on); });
        }));
  }
  MenuItems items{settingItem(assistant, "Classic: the three rules", &Settings::techniques, classicTechniques),
                  settingItem(assistant, "All", &Settings::techniques, allTechniques),
                  {},
                  submenu("Basic techniques", std::move(switches[0]))};
  items.insert(items.end(), switches[1].begin(), switches[1].end());
  return items;
}

MenuItems speedMenu(Assistant& assistant) {
  return {settingItem(assistant, "Slow", &Settings::speed, RunSpeed::slow),
          settingItem(assistant, "Normal", &Settings::speed, RunSpeed::normal),
          settingItem(assistant, "Fast", &Settings::speed, RunSpeed::fast),
          settingItem(assistant, "Instant", &Settings::speed, RunSpeed::instant)};
}

MenuItems rulesMenu(Assistant& assistant, const std::function<std::string()>& entered) {
  constexpr int lastCommonBase = 16;
  std::array<MenuItems, 2> bases;
  for (int base = limits::lowestBase; base <= limits::highestBase; ++base) {
    bases[base <= lastCommonBase ? 0 : 1].push_back(
        ruleItem(assistant, entered, "Base " + std::to_string(base), &Options::base, base));
  }
  return {ruleItem(assistant, entered, "No word starts with 0", &Options::zeros, ZeroRule::none),
          ruleItem(assistant, entered, "A one-letter word may be 0", &Options::zeros, ZeroRule::loneZero),
          ruleItem(assistant, entered, "Any word may start with 0", &Options::zeros, ZeroRule::leading),
          {},
          submenu("Base 2 to 16", std::move(bases[0])),
          submenu("Base 17 to 36", std::move(bases[1]))};
}

}  // namespace alphametic::ui
