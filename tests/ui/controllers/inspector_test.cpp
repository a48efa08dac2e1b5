#include "tests/support/catch.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/ui/controllers/studying.hpp"
#include "ui/controllers/assistant/solution_list.hpp"

namespace alphametic::test {
namespace {

struct Inspecting : Studying {
  Inspecting() { useClassicRules(false); }

  void pick(const std::vector<std::size_t>& under, bool asSecond = false) {
    perform([&](Assistant& it) { it.inspector.pick(under, asSecond); });
  }
  const ColumnWays& ways() const { return *assistant.inspector.ways(); }
  std::string text() const { return Text(ways().statement).then(ways().tally).then(ways().rest).plain(); }
};

TEST_CASE_METHOD(Inspecting, "A column's ways follow each move, and a row is previewed, supposed and undone") {
  load("CROSS + ROADS = DANGER");
  pick({0});
  CHECK(text() == "Units: S + S = R + 10 × α. 8 ways to fill it:");
  choose("D=1");
  CHECK(ways().table.rows.size() == 7);

  const Board before = assistant.board();
  assistant.inspector.preview(0);
  CHECK(assistant.inspector.rowText(0).plain() == "S = 2, R = 4, α = 0");
  CHECK(assistant.highlight().tried.size() == 3);
  CHECK(assistant.board() == before);

  perform([](Assistant& it) { it.inspector.suppose(0); });
  CHECK(candidates("R") == Candidates{4});
  CHECK(assistant.highlight().tried.empty());
  CHECK(mentions(text(), "nothing left to fill in"));
  perform([](Assistant& it) { it.moves.undo(); });
  CHECK(assistant.board() == before);
  CHECK(ways().table.rows.size() == 7);
  load(sendMoreMoney);
  CHECK(!assistant.inspector.isOpen());
}

TEST_CASE_METHOD(Inspecting, "Two columns say what is left when something cancels, or that nothing does") {
  for (const char* move : {"O=0", "β=1", "γ=0"}) choose(move);
  pick({1});
  pick({2}, true);
  CHECK(mentions(text(), "cancels N and E, and leaves R + α = 9."));
  CHECK(ways().table.rows.size() == 2);
  pick({4}, true);
  CHECK(mentions(text(), "Nothing cancels"));
  CHECK(ways().table.rows.empty());
}

TEST_CASE_METHOD(Inspecting, "A wide column counts the ways that it leaves out") {
  load("A + B + C = DE");
  pick({0});
  std::size_t count = 0;
  for (int all = 0; all < 1000; ++all) {
    const int sum = all / 100 + all / 10 % 10 + all % 10;
    const Candidates digits{all / 100, all / 10 % 10, all % 10, sum % 10};
    count += digits.size() == 4 && all / 100 * (all / 10 % 10) * (all % 10) != 0 ? 1 : 0;
  }
  CHECK(ways().table.rows.size() == ColumnWays::mostRows);
  CHECK(ways().rest.plain() == fmt::format("… and {} more ways.", count - ColumnWays::mostRows));
  load("A + B + C + D + E + F + G = HI");
  pick({0});
  CHECK(mentions(text(), "and at least"));
}

TEST_CASE_METHOD(Inspecting, "Clicks go through the columns that share a place, and then let go") {
  load("ABC * DE = [FEC, DEC] = HGBC");
  const std::size_t total = assistant.structure().blocks.back().firstColumn;
  pick({0, total});
  CHECK(mentions(text(), "row 1"));
  pick({0, total});
  CHECK(mentions(text(), "the total"));
  pick({0, total});
  CHECK(!assistant.inspector.isOpen());
}

TEST_CASE_METHOD(Inspecting, "In Practice the inspector shows one column, and supposes nothing") {
  pick({0});
  pick({1}, true);
  perform([](Assistant& it) { it.practice.setOn(true); });
  CHECK(assistant.inspector.columns().size() == 1);
  pick({2}, true);
  perform([](Assistant& it) { it.inspector.move(1, true); });
  CHECK(assistant.inspector.columns().size() == 1);
  REQUIRE(!ways().table.rows.empty());
  perform([](Assistant& it) { it.inspector.suppose(0); });
  CHECK(!assistant.engine().canUndo());
}

TEST_CASE_METHOD(Inspecting, "Pending lists the looks easiest first, with those that the last move woke") {
  perform([](Assistant& it) { it.pending.setWatched(true); });
  CHECK(std::ranges::all_of(*assistant.pending.items(), [](const AgendaItem& item) { return item.woken == 0; }));
  choose("D=7");
  const std::vector<AgendaItem>& items = *assistant.pending.items();
  CHECK(std::ranges::is_sorted(items, {}, [](const AgendaItem& item) {
    return std::pair(item.outcome != AgendaItem::Outcome::finds, item.technique);
  }));
  const auto first = std::ranges::find(items, AgendaItem::Outcome::finds, &AgendaItem::outcome);
  REQUIRE(first != items.end());
  CHECK(first->woken == 1);
  CHECK(items.back().outcome == AgendaItem::Outcome::switchedOff);

  const auto top = std::ranges::find(items, technique::leadingCarry, &AgendaItem::technique);
  REQUIRE(top != items.end());
  CHECK(top->woken == 0);
  assistant.pending.select(top - items.begin());
  CHECK(!assistant.pending.litColumns().empty());
  const Technique next = first->technique;
  perform([](Assistant& it) { it.steps.step(); });
  CHECK(assistant.history().back().technique == next);
  CHECK(assistant.pending.litColumns().empty());
}

TEST_CASE_METHOD(Inspecting, "Solutions asks first, for each puzzle, and keeps a count that is asked for") {
  ui::SolutionList list(assistant.work);
  CHECK(list.card().quotes.empty());
  list.card().actions.at(0).perform();
  CHECK(mentions(list.card().quotes.at(0).text, "9567"));
  load("TWO + TWO = FOUR; count the solutions");
  const ui::Card question = list.card();
  CHECK(question.quotes.empty());
  CHECK(!mentions(question.title.plain() + question.text.plain(), "7"));
  question.actions.at(0).perform();
  CHECK(list.card().quotes.size() == 7);
  load("SEND + MORE = MONEY; E is even; count the solutions");
  CHECK(!mentions(list.card().title.plain(), "No solution"));
}

}  // namespace
}  // namespace alphametic::test
