#include "tests/support/catch.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/text.hpp"
#include "ui/controllers/browser.hpp"
#include "ui/controllers/workshop.hpp"

namespace alphametic::test {
namespace {

using ui::Shelf;
using ui::Workshop;

TEST_CASE("The library filters by grade, theme, technique and what is solved, and sorts") {
  Desk desk;
  Profile profile(desk.scratch.folders(), desk.post(), desk.notify());
  profile.statistics.change([](Statistics& all) { all.solved.insert(sendMoreMoney); });
  ui::Browser browser(profile, desk.post(), desk.notify());
  browser.refresh();
  desk.settle(browser);
  const auto& items = browser.shelf().items();
  browser.shelf().sortBy(Shelf::Key::solved);
  CHECK(items.at(0).entry.spelling == sendMoreMoney);
  browser.setFilter({{}, {}, {}, false, "money"});
  CHECK(items.size() == 1);
  browser.setFilter({3, "Classics", technique::combine, true});
  REQUIRE_FALSE(items.empty());
  for (const Shelf::Item& item : items) {
    CHECK((item.entry.grade == 3 && item.entry.collection == "Classics" &&
           item.entry.techniques.contains(technique::combine) && !item.solved));
  }
}

TEST_CASE("The Maker does not end empty-handed") {
  Desk desk;
  Profile profile(desk.scratch.folders(), desk.post(), desk.notify());
  Workshop workshop(profile, desk.post());
  const MakerForm form{"cat, dog, bird, 4x4", "", 2, 2, 1, 2};
  workshop.find(form, Workshop::Method::plain);
  desk.settle(workshop);
  CHECK((workshop.shelf().items().empty() && workshop.offersHelp() && mentions(workshop.remarks(), "4X4")));
  workshop.find(form, GENERATE(Workshop::Method::addGivens, Workshop::Method::borrowWords));
  desk.settle(workshop);
  REQUIRE_FALSE(workshop.shelf().items().empty());
  for (const Shelf::Item& item : workshop.shelf().items()) CHECK(item.entry.grade <= 2);
  desk.settle(profile.errands);
  CHECK(*Profile(desk.scratch.folders(), desk.post(), desk.notify()).maker == form);
}

}  // namespace
}  // namespace alphametic::test
