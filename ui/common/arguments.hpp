#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/options.hpp"

// Command-line options that both programs have.

namespace alphametic {

inline void stripGuardsIn(CLI::App& app) {
  for (CLI::Option* option : app.get_options()) {
    if (option->get_items_expected_max() == 0) continue;  // A flag.
    option->transform([](const std::string& text) { return text.substr(0, text.find('\0')); });
  }
  for (CLI::App* command : app.get_subcommands({})) stripGuardsIn(*command);
}

/// CLI11 gives "[A, B]", "{}", "%%" and "++" meanings of its own. It does not know them with a NUL at the end, which
/// no real argument can hold.
inline void parseAsTyped(CLI::App& program, int count, const char* const* arguments) {
  stripGuardsIn(program);
  std::vector<std::string> lastFirst;
  for (int at = count - 1; at > 0; --at) {
    std::string& text = lastFirst.emplace_back(arguments[at]);
    if (text.ends_with(']') || text.ends_with("{}") || text.ends_with("%%") || text == "++") text += '\0';
  }
  program.parse(std::move(lastFirst));
}

/// CLI11 would read "-1" as a huge unsigned number, and "010" as eight.
inline CLI::Validator wholeNumber(std::uint64_t lowest, std::uint64_t highest) {
  const std::string wanted = highest == UINT64_MAX
                                 ? "of at least " + std::to_string(lowest)
                                 : "from " + std::to_string(lowest) + " to " + std::to_string(highest);
  const auto check = [=](std::string& text) -> std::string {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < lowest || value > highest) {
      return "“" + text + "” is not a whole number " + wanted;
    }
    text = std::to_string(value);
    return {};
  };
  return {check, ""};
}

template <class Number>
CLI::Option* addNumber(CLI::App& app, const std::string& name, Number& value, std::uint64_t lowest,
                       std::uint64_t highest, const std::string& help) {
  return app.add_option(name, value, help)->transform(wholeNumber(lowest, highest))->type_name("N");
}

inline CLI::Option* addText(CLI::App& app, const std::string& name, std::string& value, const std::string& kind,
                            const std::string& help) {
  return app.add_option(name, value, help)->type_name(kind);
}

inline void addRuleOptions(CLI::App& app, Options& options) {
  addNumber(app, "--base", options.base, 2, 36, "The number base, from 2 to 36 (default 10)");
  const auto allow = [&options](ZeroRule rule) {
    return [&options, rule] { options.zeros = std::max(options.zeros, rule); };
  };
  app.add_flag_callback("--lone-zero", allow(ZeroRule::loneZero), "A word of one letter may be 0");
  app.add_flag_callback("--leading-zeros", allow(ZeroRule::leading), "Any word may start with 0");
}

}  // namespace alphametic
