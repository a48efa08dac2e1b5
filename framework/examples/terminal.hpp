#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <any>
#include <functional>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "framework/all_different.hpp"
#include "framework/engine.hpp"
#include "framework/proof.hpp"
#include "framework/what_if.hpp"

// What the example puzzles share: words for the framework's own reasons, and a prompt.

namespace example {

using namespace framework;

/// What a puzzle tells the terminal about itself.
struct Puzzle {
  Rulebook rules;
  std::vector<std::string> names;  ///< For each variable.
  std::function<std::string(const Board&)> draw;
  std::function<std::string(const Deduction&)> ownReason;  ///< For the puzzle's own constraints.
};

constexpr AllDifferentTechniques allDifferent{Technique{1}, Technique{2}, Technique{4}};
constexpr Technique whatIf{5};

class Terminal {
 public:
  explicit Terminal(const Puzzle& puzzle) : puzzle_(puzzle), engine_(puzzle.rules), inquiry_{puzzle.rules} {}

  /// Explains the whole puzzle, or with `prompt` takes commands. Returns 0 if it ends solved, and 1 otherwise.
  int run(bool prompt) {
    if (prompt) std::cout << puzzle_.draw(engine_.board()) << help;
    for (std::string line; prompt && std::cout << "> " && std::getline(std::cin, line) && line != "quit";) obey(line);
    if (!prompt) obey("run");
    const auto& all = puzzle_.rules.unknowns();
    return std::all_of(all.begin(), all.end(), [&](Variable v) { return engine_.board()[v].solved(); }) &&
                   !engine_.next(inquiry_)
               ? 0
               : 1;
  }

 private:
  static constexpr const char* help =
      "Commands: step, run, set CELL N, discard CELL N, why CELL N, show CELL, undo, redo, quit.\n";

  std::string reasonFor(const Deduction& step) const {
    if (step.source == nullptr) return "Your move";
    if (!step.cases.empty())
      return fmt::format("Supposing {} is {} fails", nameOf(step.removals[0].variable),
                         fmt::join(step.removals[0].values, " or "));
    const auto* claim = std::any_cast<Claim>(&step.reason);
    if (claim == nullptr) return puzzle_.ownReason(step);
    std::vector<std::string> cells;
    for (const Variable cell : claim->variables) cells.push_back(nameOf(cell));
    const std::string who = cells.empty() ? "no cell" : fmt::format("{}", fmt::join(cells, ", "));
    const auto& group = step.source->watched();
    const std::string_view verb =
        step.source->technique() == allDifferent.lastPlace ? "is left for" : (cells.size() == 1 ? "has" : "have only");
    return fmt::format("From {} to {}, {} {} {}", nameOf(group.front()), nameOf(group.back()), who, verb,
                       fmt::join(claim->values, ", "));
  }

  void tell(const Deduction& step, std::size_t depth = 0) const {
    std::vector<std::string> effects;
    for (const auto& [cell, gone] : step.removals)
      effects.push_back(fmt::format("{} is not {}", nameOf(cell), fmt::join(gone, ",")));
    std::cout << fmt::format("{:{}}{}: {}.\n", "", 2 * depth, reasonFor(step),
                             step.contradiction ? "a contradiction" : fmt::format("{}", fmt::join(effects, "; ")));
    for (const Case& refuted : step.cases) {
      for (const Deduction& inner : refuted.steps) tell(inner, depth + 1);
    }
  }

  bool step(bool startsMove) {
    auto next = engine_.next(inquiry_);
    if (next) tell(*next);
    if (!next || next->contradiction) return false;
    startsMove ? engine_.play(std::move(*next)) : engine_.follow(std::move(*next));
    return true;
  }

  void obey(const std::string& line) {
    std::string verb;
    std::string name;
    int value = 0;
    std::istringstream(line) >> verb >> name >> value;
    const auto cell = variableAt(std::find(puzzle_.names.begin(), puzzle_.names.end(), name) - puzzle_.names.begin());
    const bool known = indexOf(cell) < puzzle_.names.size();
    if (verb == "step" || verb == "run") {
      for (bool more = step(true); more && verb == "run";) more = step(false);
    } else if (verb == "undo" || verb == "redo") {
      verb == "undo" ? engine_.undo() : engine_.redo();
    } else if (known && (verb == "set" || verb == "discard") && engine_.board()[cell].contains(value)) {
      engine_.play((verb == "set" ? selection : discard)(engine_.board(), cell, value));
    } else if (known && verb == "why") {
      for (const KeptStep& kept : whyNot(inquiry_, engine_.steps(), {cell, {value}})) tell(kept.deduction);
    } else if (!known || verb != "show") {
      std::cout << "That is no command, cell or candidate. " << help;
    }
    std::cout << (known ? fmt::format("{} can be: {}\n", name, fmt::join(engine_.board()[cell], " "))
                        : puzzle_.draw(engine_.board()));
  }

  const std::string& nameOf(Variable cell) const { return puzzle_.names[indexOf(cell)]; }

  const Puzzle& puzzle_;
  Engine engine_;
  Inquiry inquiry_;
};

/// Builds a puzzle from the program's one argument, and runs it; -i before the argument gives a prompt.
inline int runExample(int count, char** arguments, std::string_view usage, void (*build)(const std::string&, Puzzle&)) {
  try {
    const bool prompt = count == 3 && std::string_view(arguments[1]) == "-i";
    if (count != (prompt ? 3 : 2) || std::string_view(arguments[1]) == "--help")
      throw std::invalid_argument(std::string(usage));
    Puzzle puzzle;
    build(arguments[count - 1], puzzle);
    puzzle.rules.add<WhatIf>(whatIf, puzzle.rules, WhatIf::Options{TechniqueSet::upTo(Technique{3}), 100'000});
    return Terminal(puzzle).run(prompt);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

}  // namespace example
