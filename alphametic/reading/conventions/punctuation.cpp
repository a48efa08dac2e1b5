// Marks that belong to the page or the sentence around a figure, and signs that are written otherwise elsewhere.

#include <algorithm>
#include <array>

#include "alphametic/reading/conventions/respellings.hpp"

namespace alphametic::conventions {
namespace {

/// Lets `edit` change each line of the figures. It returns how well its convention fits, or nothing if it left the
/// line alone.
template <class Edit>
Respellings editLines(Draft draft, Edit edit) {
  std::optional<Fit> worst;
  for (const std::size_t at : figureLines(draft)) {
    if (const std::optional<Fit> fit = edit(draft[at])) worst = std::min(*fit, worst.value_or(*fit));
  }
  if (!worst) return {};
  return {{std::move(draft), *worst}};
}

/// Whether a line holds an equation, or a stack that was flattened.
bool isWhole(const Line& line) {
  return line.has(cellMarks) && (line.has("=") || line.outline().find("---") != nowhere);
}

/// The run of these marks that closes a line, inside any quotes.
Run closingRun(const Line& line, std::string_view marks) {
  const std::vector<Run> runs = line.runsOf(marks);
  if (runs.empty() || line.outline().find_first_not_of(" \"'`.", runs.back().end()) != nowhere) return {};
  return isAmong(line.before(runs.back().start), std::string(cellMarks) + ")") ? runs.back() : Run{};
}

bool isWrappedInBrackets(const Line& line) {
  int depth = 0;
  for (std::size_t at = line.first(); at < line.last(); ++at) {
    depth += (isAmong(line.at(at), "([{") ? 1 : 0) - (isAmong(line.at(at), ")]}") ? 1 : 0);
    if (depth <= 0) return false;
  }
  return depth == 1 && isAmong(line.at(line.last()), ")]}");
}

bool isBullet(const Line& line, std::size_t at) {
  constexpr std::array<std::string_view, 14> bullets{"◦",  "▪", "▸", "▹", "►", "▻", "‣",
                                                     "・", "→", "⇒", "➤", "➢", "✓", "✔"};
  if (std::ranges::find(bullets, line.text({at, 1})) != bullets.end()) return true;
  const std::string mark = line.text({at, 1});
  if (mark >= "①" && mark <= "⑳") return true;
  if (line.at(at + 1) != ' ' || !isAmong(line.after(at), std::string(cellMarks) + "(*_\"`")) return false;
  if (line.after(at) == 'x' && line.at(at + 3) == ' ') return false;
  return isAmong(line.at(at), "-+*T") || (line.at(at) == 'S' && line.text({at + 1, nowhere}).find(mark) == nowhere);
}

/// The length of a label such as "(iv)", "[3]", "2.1.", "1)" or "Q3.", which need have no space after it.
std::size_t labelSize(const Line& line, std::size_t start) {
  const std::size_t name = start + (isAmong(line.at(start), "([") ? 1 : 0);
  std::size_t end = name;
  while (line.text({end, 1}).find_first_of("ivx") == 0) ++end;
  if (end == name) {
    if (isAmong(line.at(end), "Aa") && (line.at(end + 1) == '9' || line.at(end) == 'a')) ++end;
    while (line.at(end) == '9' || (line.at(end) == '.' && line.at(end + 1) == '9')) ++end;
    if (end > name && line.at(end) == 'a') ++end;
  }
  const bool isClosed = isAmong(line.at(end), ".)]") || line.text({end, 1}) == "、";
  if (end == name || !isClosed || !isAmong(line.after(end), std::string(cellMarks) + "(*_")) return 0;
  // The only decimal in a sum would be pointless, but not in a product.
  const bool mayBeDecimal = line.at(end) == '.' && line.at(end + 1) != ' ' &&
                            (line.has("*T/x") || line.outline().find('.', end + 1) < line.last() ||
                             line.text({name, end - name}) == "0" || line.at(end - 1) != '9');
  return mayBeDecimal ? 0 : end + 1 - start;
}

bool hasThousands(const Line& line, Run number) {
  const std::string_view outline = std::string_view(line.outline()).substr(number.start, number.size);
  if (outline.size() < 5 || outline.size() % 4 == 0) return false;
  for (std::size_t at = 0; at < outline.size(); ++at) {
    if ((outline[at] == ',') != ((outline.size() - at) % 4 == 0)) return false;
  }
  return true;
}

}  // namespace

Respellings withoutEnclosure(const Draft& draft) {
  using Twin = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Twin, 2> twins{{{"(", "【〔〖《〈『"}, {")", "】〕〗》〉』"}}};
  return editLines(draft, [&](Line& line) -> std::optional<Fit> {
    const std::string typed = line.text();
    for (std::size_t at = 0; at < line.outline().size(); ++at) {
      for (const auto& [twin, variants] : twins) {
        if (line.at(at) == '@' && variants.find(line.text({at, 1})) != nowhere) line.replace({at, 1}, twin);
      }
    }
    if (isAmong(line.at(line.first()), "([") && line.at(line.last()) == '.') line.replace({line.last(), 1}, "");
    if (isWhole(line) && isWrappedInBrackets(line)) {
      line.replace({line.last(), 1}, "");
      line.replace({line.first(), 1}, " ");
    }
    return line.text() == typed ? std::nullopt : std::optional(Fit::certain);
  });
}

Respellings withoutEmphasis(const Draft& draft) {
  return editLines(draft, [](Line& line) -> std::optional<Fit> {
    const std::vector<Run> runs = line.runsOf("*_");
    if (!isWhole(line) || line.count(letterMarks) < 3 || runs.size() < 2 || runs.front().start != line.first() ||
        runs.back().end() != line.last() + 1 || line.text(runs.front()) != line.text(runs.back()) ||
        line.at(runs.front().end()) == ' ') {
      return std::nullopt;
    }
    line.replace(runs.back(), "");
    line.replace(runs.front(), " ");
    return Fit::likely;
  });
}

Respellings withoutBullets(const Draft& draft) {
  return editLines(draft, [](Line& line) -> std::optional<Fit> {
    if (!isWhole(line) || !isBullet(line, line.first())) return std::nullopt;
    // Taken as a letter, a shape would join a word of one letter, although other words are not spaced.
    const bool isOrnament = line.at(line.first()) == 'S' && line.count("S") == 1 &&
                            std::ranges::any_of(line.runsOf(cellMarks), [](Run word) { return word.size > 1; });
    line.replace({line.first(), 1}, " ");
    return isOrnament ? Fit::evident : Fit::certain;
  });
}

Respellings withoutNumbering(const Draft& draft) {
  return editLines(draft, [](Line& line) -> std::optional<Fit> {
    const std::size_t size = isWhole(line) ? labelSize(line, line.first()) : 0;
    if (size == 0) return std::nullopt;
    line.replace({line.first(), size}, std::string(size, ' '));
    return Fit::likely;
  });
}

Respellings withoutQuestionMark(const Draft& draft) {
  const std::vector<std::size_t> lines = figureLines(draft);
  if (lines.empty()) return {};
  const Line& line = draft[lines.back()];
  const Run closing = closingRun(line, "?!");
  if (closing.size == 0 || line.at(closing.start) != '?') return {};
  const std::string mark = line.text({closing.start, 1});
  if (mark != "?" && mark != "？") return {};
  Draft edited = draft;
  edited[lines.back()].replace(closing, "");
  // Beside other blanks, or with nothing else to find, it is a blank.
  const auto hasBlank = [&](std::size_t at) { return edited[at].text().find(mark) != nowhere; };
  if (std::ranges::any_of(lines, hasBlank)) return {};
  const bool hasUnknown = std::ranges::any_of(lines, [&](std::size_t at) { return edited[at].has("AaXxS?*_"); });
  if (!hasUnknown) return {};
  return {{std::move(edited), line.at(closing.start - 1) == ' ' ? Fit::certain : Fit::likely}};
}

Respellings withoutExclamationMark(const Draft& draft) {
  return editLines(draft, [](Line& line) -> std::optional<Fit> {
    const Run closing = closingRun(line, "!");
    if (closing.size == 0 || closing.size != line.count("!") || line.before(closing.start) == ')') return std::nullopt;
    // The factorial of one digit is a number that a puzzle may well hold, and that of three digits is not.
    const std::size_t digits = line.runsOf(cellMarks).back().size;
    if (digits == 1) return std::nullopt;
    line.replace(closing, "");
    return digits == 2 ? Fit::likely : Fit::certain;
  });
}

Respellings withoutThousandsCommas(const Draft& draft) {
  const bool isStack = std::ranges::any_of(draft, &Line::isRule);
  return editLines(draft, [&](Line& line) -> std::optional<Fit> {
    if (!isStack && !line.has("+-*T/^x")) return std::nullopt;
    std::optional<Fit> fit;
    const std::vector<Run> numbers = line.runsOf(std::string(cellMarks) + "*_,");
    for (std::size_t at = numbers.size(); at-- > 0;) {
      const Run number{numbers[at].start, numbers[at].size - (line.at(numbers[at].end() - 1) == ',' ? 1 : 0)};
      const bool partsEquations =
          line.outline().find('=') < number.start && line.outline().find('=', number.end()) != nowhere;
      if (partsEquations || !hasThousands(line, number)) continue;
      std::string digits = line.text(number);
      std::erase(digits, ',');
      line.replace(number, digits);
      fit = Fit::certain;
    }
    return fit;
  });
}

Respellings colonAsDivision(const Draft& draft) {
  return editLines(draft, [](Line& line) -> std::optional<Fit> {
    std::optional<Fit> fit;
    const std::string& outline = line.outline();
    if (!line.has("=") || outline.find("Aa") != nowhere) return fit;
    for (const Run colon : line.runsOf(":")) {
      const std::size_t at = colon.start;
      if (colon.size > 1 || (line.at(at - 1) == ' ') != (line.at(at + 1) == ' ')) return std::nullopt;
      // In "ONE : A + B = C", a label is as likely as a dividend.
      const bool mayEndLabel =
          !fit && outline.find_first_of("+-*T/^=(") > at && outline.find_first_of("+-*T/^") < outline.find('=');
      fit = mayEndLabel ? Fit::guess : fit.value_or(Fit::certain);
      line.replace(colon, "/");
    }
    return fit;
  });
}

Respellings smallXAsTimes(const Draft& draft) {
  return editLines(draft, [](Line& line) -> std::optional<Fit> {
    const std::size_t at = line.outline().find('x');
    if (!line.has("=") || line.has("a") || line.count("x") != 1 || at > line.outline().find('=')) return std::nullopt;
    const bool isAttached = line.at(at - 1) != ' ' && line.at(at + 1) != ' ';
    if (!isAttached || !isAmong(line.at(at - 1), "AXS9?)") || !isAmong(line.at(at + 1), "AXS9?(")) return std::nullopt;
    const Fit fit = line.has("+-T/") ? Fit::guess : Fit::likely;
    line.replace({at, 1}, "×");
    return fit;
  });
}

}  // namespace alphametic::conventions
