#include "ui/views/kit/typography.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtk/gtk.h>
#include <wx/font.h>
#include <wx/settings.h>

#include <cmath>
#include <span>

#include "alphametic/base/text.hpp"

namespace alphametic::ui {
namespace {

double& leastTextSize() {
  static double size = 0;
  return size;
}

}  // namespace

Lettering& lettering() {
  static Lettering shared(wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).GetFaceName().utf8_string());
  return shared;
}

double textSize() {
  static const double size = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).GetFractionalPointSize() *
                             std::max(96.0, gdk_screen_get_resolution(gdk_screen_get_default())) / 72;
  return std::max(std::clamp(size, 13.0, 26.0), leastTextSize());
}

void scaleTextTo(Size window) {
  leastTextSize() = std::min(18.0, std::floor(std::min(window.width / 88, window.height / 58)));
}

std::string withWholeEquations(std::string_view text) {
  constexpr std::size_t mostTerms = 13;
  const std::vector<std::string_view> words = split(text, " ");
  const auto isSign = [&](std::size_t at) {
    return words[at] == "+" || words[at] == "=" || words[at] == "×" || words[at] == "−";
  };
  const auto isLastDigit = [&](std::size_t at) {
    return words[at].size() == 2 && g_ascii_isdigit(words[at][0]) && words[at][1] == '.';
  };
  std::string result;
  for (std::size_t first = 0, end = 0; first < words.size(); first = end) {
    bool inBrackets = false;
    for (end = first + 1; end < words.size(); ++end) {
      const std::string_view last = words[end - 1];
      inBrackets = (inBrackets || last.starts_with('(')) && last.find(')') == std::string_view::npos;
      if (!inBrackets && !isSign(end - 1) && !isSign(end) && !isLastDigit(end)) break;
    }
    const auto run = std::span(words).subspan(first, end - first);
    const bool isShort =
        run.size() <= mostTerms && countCodePoints(fmt::format("{}", fmt::join(run, " "))) <= 2 * mostTerms;
    for (std::size_t at = first; at < end; ++at) {
      // A long equation may break at its signs, but not inside a filling such as (0, 6, 1).
      if (at > 0) result += at > first && (isShort || words[at - 1].ends_with(',')) ? "\u00A0" : " ";
      result += words[at];
    }
  }
  return result;
}

}  // namespace alphametic::ui
