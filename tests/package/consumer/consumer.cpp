#include <alphametic/alphametic.hpp>
#include <framework/all_different.hpp>
#include <framework/engine.hpp>
#include <framework/proof.hpp>
#include <framework/what_if.hpp>
#include <iostream>

int main() try {
  framework::Rulebook rules;
  const std::vector cells{rules.addVariable({1}), rules.addVariable({1, 2})};
  framework::addAllDifferent(rules, cells, {framework::Technique{0}, framework::Technique{1}, framework::Technique{2}});
  framework::Engine engine(rules);
  framework::Inquiry inquiry{rules};
  engine.run(inquiry);
  std::cout << engine.board()[cells[1]].min() << ' ' << alphametic::solve("SEND + MORE = MONEY").listed.at(0).at("S")
            << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
