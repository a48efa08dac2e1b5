#include "alphametic/reading/tex.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace alphametic {
namespace {

constexpr std::array<std::string_view, 11> typeCommands{"overline", "underline", "text",   "textbf", "textit", "textrm",
                                                        "texttt",   "mathrm",    "mathbf", "mathtt", "mbox"};
constexpr std::array<std::string_view, 7> spaceCommands{"quad", "qquad", " ", ",", ";", "(", ")"};
constexpr std::array<std::pair<std::string_view, std::string_view>, 13> plainForms{{
    {"\\", "\n"},
    {"[", "\n"},
    {"]", "\n"},
    {"hline", "\n---\n"},
    {"times", "×"},
    {"cdot", "×"},
    {"div", "÷"},
    {"ne", "≠"},
    {"neq", "≠"},
    {"le", "≤"},
    {"leq", "≤"},
    {"ge", "≥"},
    {"geq", "≥"},
}};

bool isAmong(std::span<const std::string_view> names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

/// A run of letters, or else one character.
std::string_view takeCommandName(std::string_view& text) {
  const std::size_t letters = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  const std::string_view name = text.substr(0, std::max<std::size_t>(letters, 1));
  text.remove_prefix(name.size());
  return name;
}

/// Takes an argument in braces or square brackets, if one comes next.
std::string_view takeArgument(std::string_view& text, char opening, char closing) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size() && text.front() == opening; ++at) {
    depth += (text[at] == opening ? 1 : 0) - (text[at] == closing ? 1 : 0);
    if (depth > 0) continue;
    const std::string_view argument = text.substr(1, at - 1);
    text.remove_prefix(at + 1);
    return argument;
  }
  return {};
}

/// What a command stands for. Arguments that are not to be shown are taken from `text`.
std::string commandText(std::string_view name, std::string_view& text) {
  if (name == "begin" || name == "end" || name == "phantom" || name == "cline") {
    const std::string_view argument = takeArgument(text, '{', '}');
    if (name == "begin" && (argument == "array" || argument == "tabular")) {
      takeArgument(text, '[', ']');
      takeArgument(text, '{', '}');
    }
    return name == "phantom" ? "" : (name == "cline" ? "\n---\n" : "\n");
  }
  if (isAmong(typeCommands, name)) return {};
  if (isAmong(spaceCommands, name)) return " ";
  for (const auto& [command, form] : plainForms) {
    if (command == name) return std::string(form);
  }
  return "\\" + std::string(name);
}

}  // namespace

std::string withoutTex(std::string_view text) {
  std::string plain;
  std::vector<bool> bracesShown;
  while (!text.empty()) {
    const char next = text.front();
    text.remove_prefix(1);
    if (next == '\\') {
      const std::string_view name = takeCommandName(text);
      plain += commandText(name, text);
      if (isAmong(typeCommands, name) && text.starts_with('{')) {
        text.remove_prefix(1);
        bracesShown.push_back(false);
      }
    } else if (next == '}' && !bracesShown.empty()) {
      if (bracesShown.back()) plain += next;
      bracesShown.pop_back();
    } else if (next != '$') {
      if (next == '{') bracesShown.push_back(true);
      plain += next == '&' ? ' ' : next;
    }
  }
  return plain;
}

}  // namespace alphametic
