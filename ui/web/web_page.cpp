#include "ui/web/web_page.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>
#include <utility>

#include "alphametic/base/in_order.hpp"
#include "alphametic/base/random.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/game/puzzle_code.hpp"
#include "alphametic/game/run.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/maker/secret.hpp"
#include "ui/drawing/canvas.hpp"
#include "ui/drawing/palette.hpp"
#include "ui/print/instructions.hpp"
#include "ui/print/worksheet.hpp"
#include "ui/web/page_files.hpp"
#include "ui/web/page_puzzle.hpp"

namespace alphametic::ui {
namespace {

using GlibText = std::unique_ptr<gchar, void (*)(void*)>;

/// As a content security policy names a script or a style.
std::string hashSource(std::string_view text) {
  std::array<guint8, 32> digest{};
  gsize length = digest.size();
  const std::unique_ptr<GChecksum, void (*)(GChecksum*)> checksum(g_checksum_new(G_CHECKSUM_SHA256), g_checksum_free);
  g_checksum_update(checksum.get(), reinterpret_cast<const guchar*>(text.data()), std::ssize(text));
  g_checksum_get_digest(checksum.get(), digest.data(), &length);
  return fmt::format("'sha256-{}'", GlibText(g_base64_encode(digest.data(), length), g_free).get());
}

std::string coloursOf(const Palette& palette) {
  std::string rules;
  const auto add = [&](std::string_view name, Colour colour) {
    rules += fmt::format("--{}:#{:06x};", name, colour.rgb);
  };
  for (const auto& [name, colour] : {std::pair{"window", palette.window},
                                     {"surface", palette.surface},
                                     {"hairline", palette.hairline},
                                     {"outline", palette.outline},
                                     {"text", palette.text},
                                     {"muted", palette.muted},
                                     {"accent", palette.accent},
                                     {"on-accent", palette.onAccent},
                                     {"accent-wash", palette.accentWash},
                                     {"good", palette.good},
                                     {"good-wash", palette.goodWash},
                                     {"bad", palette.bad},
                                     {"bad-wash", palette.badWash}})
    add(name, colour);
  for (std::size_t at = 0; at < palette.letters.size(); ++at) add(fmt::format("letter-{}", at), palette.letters[at]);
  return ":root{" + rules + "}";
}

/// Whole sentences with slots, which the script only fills in.
PageJson sentences() {
  return {{"digitUsed", messageOf(Refusal::digitUsed)},
          {"leadingZero", messageOf(Refusal::leadingZero)},
          {"locked", messageOf(Refusal::locked)},
          {"noPlace", messageOf(Refusal::noLetter)},

          {"prompt", "Choose a letter or a box, and then its digit."},
          {"promptWide", "Choose a letter or a box, and then its digit. Slide the puzzle sideways to see all of it."},
          {"notTrue", "That is not right yet. Which digit will you change?"},
          {"mistake", "With your other digits, {place} cannot stay {digit}. What else could it be?"},
          {"impossible", "{digit} cannot be right for {place}. What else could it be?"},
          {"choice", "More than one digit can win for {place}. Which will you try?"},
          {"forced", "Only one digit can win for {place} now. Which is it?"},
          {"hinted", "Hint: {place} is {digit}."},
          {"hintedChoice", "{digit} for {place} is one of several choices that can still win."},
          {"mustChange", "Now change the digits that are marked in red."},
          {"alreadyRight", "{digit} is right for {place}, so you keep your hint."},
          {"noHints", "No hints are left, but a nudge is always free."},
          {"hintButton", "Hint ({count} left)"},
          {"win", "\tYou win!\t"},
          {"allSolved", "You have solved them all!"},
          {"position", "Puzzle {number} of {count}"},
          {"listed", "Puzzle {number}"},
          {"listedSolved", "Puzzle {number}, solved"},
          {"placeEmpty", "{place}, empty"},
          {"placeFilled", "{place}, {digit}"},
          {"placeLocked", "{place}, {digit}, locked"},
          {"placeWrong", "{place}, {digit}, has to change"},
          {"keyUsed", "{digit}, used by {place}"},
          {"notKept", "This browser is not keeping your progress, so it lasts only while the page is open."}};
}

/// Nothing in it can end the element that holds it.
std::string scriptSafe(const PageJson& data) {
  std::string text;
  for (const char byte : data.dump(-1, ' ', false, PageJson::error_handler_t::replace))
    text += byte == '<' ? "\\u003c" : std::string{byte};
  return text;
}

}  // namespace

std::optional<std::string> makeWebPage(const std::vector<Puzzle>& puzzles, const WebPageOptions& options,
                                       const std::stop_token& stop, const std::function<void(double)>& progress) {
  // Twenty puzzles stay under 200 KB, and a few can have longer solutions.
  constexpr std::size_t bytesForTwenty = 160'000;
  checkCount(puzzles.size(), "page");
  if (countCodePoints(options.secret) > longestSecret)
    throw InputError(fmt::format("a secret message has at most {} characters", longestSecret));
  const std::size_t budget = bytesForTwenty / std::min<std::size_t>(puzzles.size(), 20);
  const std::vector<PageJson> all = mapOnAllCores(
      puzzles.size(), [&](std::size_t at) { return pagePuzzle(puzzles[at], options, budget, stop); },
      [&](std::size_t done) {
        if (progress) progress(static_cast<double>(done) / static_cast<double>(puzzles.size()));
      });
  if (stop.stop_requested()) return std::nullopt;

  const std::string title = titleFor(puzzles, options.title);
  std::string identity = title;
  for (const Puzzle& puzzle : puzzles) identity += codeOf(puzzle);
  const bool hasOwnInstructions = !trimmed(options.instructions).empty();
  const PageJson data{{"id", fmt::format("{:016x}", stableHash(identity))},
                      {"title", title},
                      {"instructions", hasOwnInstructions ? options.instructions : instructionsFor(puzzles).plain()},
                      {"hasOwnInstructions", hasOwnInstructions},
                      {"secret", printable(options.secret)},
                      {"hints", options.hints ? hintsPerRun : 0},
                      {"sentences", sentences()},
                      {"puzzles", all}};
  const std::string style = fmt::format(
      "{}@media(prefers-color-scheme:dark){{{}}}:root{{--typeface:\"{}\";--features:\"{}\"}}\n{}",
      coloursOf(lightPalette), coloursOf(darkPalette), typeface, fmt::join(typefaceFeatures, "\",\""), pageStyle);
  const GlibText validTitle(g_utf8_make_valid(title.c_str(), -1), g_free);
  return fmt::format(fmt::runtime(pageMarkup),
                     fmt::arg("title", GlibText(g_markup_escape_text(validTitle.get(), -1), g_free).get()),
                     fmt::arg("style_hash", hashSource(style)), fmt::arg("script_hash", hashSource(pageScript)),
                     fmt::arg("style", style), fmt::arg("data", scriptSafe(data)), fmt::arg("script", pageScript));
}

}  // namespace alphametic::ui
