#include "ui/views/kit/typography.hpp"
#include "tests/support/catch.hpp"

namespace alphametic::test {
namespace {

/// Shows each no-break space as a tilde.
std::string tiesIn(std::string_view text) {
  constexpr std::string_view noBreak = "\u00A0";
  std::string tied = ui::withWholeEquations(text);
  for (auto at = tied.find(noBreak); at != std::string::npos; at = tied.find(noBreak))
    tied.replace(at, noBreak.size(), "~");
  return tied;
}

TEST_CASE("A line does not break inside a short equation or a filling, or before a closing digit") {
  CHECK(tiesIn("It says N = E + 1, so E is not 9.") == "It says N~=~E~+~1, so E is not~9.");
  CHECK(tiesIn("with (E, R, α, β) = (0, 6, 1, 1) or (3, 4, 0, 0)") ==
        "with (E,~R,~α,~β) = (0,~6,~1,~1) or (3,~4,~0,~0)");
}

TEST_CASE("A line may break inside a long equation") {
  const std::string_view equation = "A + B + C + D + E + F + G + H = J";
  CHECK(tiesIn(equation) == equation);
}

}  // namespace
}  // namespace alphametic::test
