#ifdef ALPHAMETIC_GAMEPAD
#include <SDL.h>
#endif

#include <wx/menu.h>

#include "alphametic/game/puzzle_code.hpp"
#include "alphametic/reading/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/text.hpp"
#include "tests/ui/views/driver.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::test {
namespace {

struct AtPlay : Driver {
  AtPlay() : Driver(ui::Opening{{}, {}, {}, {Level::medium, 1}}) {}

  ui::Play& play() const { return window().controllers().play; }
  Assignment hidden() const { return play().run().state().deal.hidden; }
  Variable letter(std::size_t index) const { return play().run().model()->structure().letters[index]; }
  /// Finds a letter's box by trying the board, and then clicks it for real.
  void clickLetter(std::size_t index) {
    wxWindow& board = *find("Board");
    wxMouseEvent probe(wxEVT_LEFT_DOWN);
    play().select(std::nullopt);
    constexpr int across = 16;
    for (int point = 0; point < across * across && play().selected() != letter(index); ++point) {
      probe.SetPosition({board.GetSize().x * (point % across) / across, board.GetSize().y * (point / across) / across});
      board.ProcessWindowEvent(probe);
    }
    play().select(std::nullopt);
    click(board.ClientToScreen(probe.GetPosition()));
    REQUIRE(play().selected() == letter(index));
  }
};

TEST_CASE_METHOD(AtPlay, "A game is won by mouse") {
  clickLetter(0);
  click("Digit 0");
  CHECK(labelOf("Message") == "The leading digit cannot be zero");
  click("Digit 5");
  clickLetter(1);
  click("Digit 5");
  CHECK(labelOf("Message") == "Digit already used");
  clickLetter(0);
  click("Del");
  for (std::size_t index = hidden().size(); index-- > 0;) {
    clickLetter(index);
    click("Digit " + std::to_string(hidden()[index]));
  }
  CHECK(play().run().isWon());
  click("Next puzzle");
  CHECK((!play().run().isFull() && play().statistics()[Level::medium].won == 1));
}

TEST_CASE_METHOD(AtPlay, "A game is won by keyboard, across a restart of the program") {
  key('H', wxMOD_CONTROL);
  open();
  CHECK(play().run().hintsLeft() == 2);
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < hidden().size(); ++index) {
    if (!play().run().state().letters[index].digit) open.push_back(index);
  }
  type(play().run().puzzle().letters[0]);
  key(WXK_RIGHT);
  CHECK(play().selected() == letter(1));
  type(play().run().puzzle().letters[open.front()]);
  find("Digit " + std::to_string(hidden()[open.front()]))->SetFocus();
  key(WXK_RETURN);
  key(WXK_BACK);
  CHECK_FALSE(play().run().holderOf(hidden()[open.front()]));
  for (const std::size_t index : open) type(std::to_string(hidden()[index]));
  REQUIRE(play().run().isWon());
  CHECK(find("Digit 0") == nullptr);
  key(WXK_RETURN);
  CHECK_FALSE(play().run().isWon());
}

TEST_CASE_METHOD(AtPlay, "Every entry of the pause menu works") {
  const std::string code = play().run().state().deal.code;
  type("5");
  const auto choose = [&](std::string_view entry) {
    if (!play().isPaused()) key(WXK_ESCAPE);
    click(entry);
  };
  choose("Resume");
  CHECK((!play().isPaused() && play().run().holderOf(5)));
  choose("Restart");
  CHECK((play().run().state().replay && !play().run().holderOf(5)));
  choose("New Game");
  CHECK(play().run().state().deal.code != code);
  choose("How to Play");
  click("Controls and strategy ›");
  CHECK(find("‹ The rules") != nullptr);
  click("Close");
  choose("Settings");
  click("Show the clock");
  click("Dark");
  CHECK((find("Clock") == nullptr && ui::palette().isDark));
  click("Light");
  click("Close");
  choose("Statistics");
  CHECK((find("Statistics") != nullptr && find("Resume") == nullptr));
  click("Close");
  choose("Difficulty");
  click("Expert");
  CHECK(labelOf("Level") == "Expert ▾");
  choose("Difficulty");
  click("Code");
  type(code);
  key(WXK_RETURN);
  CHECK(play().run().state().deal.code == code);
  choose("Quit");
  CHECK(await([&] { return !isOpen(); }));
}

TEST_CASE_METHOD(AtPlay, "Study opens the position in the Assistant") {
  type("5");
  click("Study this puzzle");
  CHECK(mentions(labelOf("Question"), "no time"));
  click("Study it");
  CHECK((window().controllers().assistant.board()[Variable{}] == Candidates{5} && !play().run().setsRecord()));
}

TEST_CASE_METHOD(AtPlay, "The Daily is played from its calendar, with undo, and its result is copied") {
  click("Daily");
  click("Play today's puzzle");
  type(std::to_string(hidden().front()));
  key('Z', wxMOD_CONTROL);
  CHECK_FALSE(play().run().holderOf(hidden().front()));
  click("Redo");
  for (std::size_t index = 1; index < hidden().size(); ++index)
    type(play().run().puzzle().letters[index] + std::to_string(hidden()[index]));
  click("Copy the result");
  CHECK(ui::clipboardText().starts_with("Alphametic Daily " + dateText(today())));
  click("Calendar");
  CHECK(mentions(labelOf("Standing"), "Streak: 1 day"));
  click("Close");
  click("See the neat solution");
  CHECK(window().controllers().assistant.work.walkthrough() != nullptr);
}

TEST_CASE_METHOD(AtPlay, "The board does not move for a nudge, a hint, a refusal or a win") {
  const wxRect place = find("Board")->GetScreenRect();
  for (const char* button : {"Nudge", "Nudge", "Hint (3 left)", "Digit 0"}) {
    click(button);
    CHECK(find("Board")->GetScreenRect() == place);
  }
  play().restart();
  for (const int digit : hidden()) type(std::to_string(digit));
  CHECK((mentions(labelOf("Message"), "You win!") && find("Board")->GetScreenRect() == place));
  click("See the neat solution");
  CHECK((find("Your sum") != nullptr && window().page() == ui::Page::play));
}

TEST_CASE_METHOD(AtPlay, "A code for a problem that Play cannot deal opens it in the Assistant") {
  key('D', wxMOD_CONTROL);
  click("Code");
  type(codeOf(readPuzzle("A * A = BC; find the largest A")));
  key(WXK_RETURN);
  REQUIRE(window().page() == ui::Page::assistant);
  CHECK(window().controllers().assistant.model().puzzle().question);
}

TEST_CASE_METHOD(AtPlay, "The path leads to the lesson that hints were needed for, which takes real moves") {
  play().playPuzzle(readPuzzle("TO + GO = OUT"));
  settle();
  click("Hint (3 left)");
  click("Level");
  click("Lesson for you");
  REQUIRE(window().page() == ui::Page::learn);
  key(WXK_ESCAPE);
  click("Start with lesson 1");
  click("1");
  type("9");
  key(WXK_RETURN);
  const ui::Learn& learn = window().controllers().learn;
  CHECK(learn.judgement().value_or(Judgement{}).kind == Judgement::Kind::wrong);
  type("5");
  key(WXK_RETURN);
  CHECK(find("✓ 1") != nullptr);
  key(WXK_RETURN);
  CHECK(learn.partIndex() == 3);
}

#ifdef ALPHAMETIC_GAMEPAD
TEST_CASE_METHOD(AtPlay, "A game is won by gamepad") {
  REQUIRE(await([] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }));
  const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_MAX, 0);
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
  REQUIRE(await([&] { return SDL_GameControllerFromInstanceID(id) != nullptr; }));
  const auto press = [&](SDL_GameControllerButton button) {
    for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(id), button, state);
      REQUIRE(
          await([&] { return SDL_GameControllerGetButton(SDL_GameControllerFromInstanceID(id), button) == state; }));
    }
  };
  const auto pressUntil = [&](SDL_GameControllerButton button, const std::function<bool()>& arrived) {
    for (int presses = 0; presses < 12 && !arrived(); ++presses) press(button);
    REQUIRE(arrived());
  };
  const auto focusIsOn = [&](const std::string& name) { return [this, name] { return find(name)->HasFocus(); }; };

  press(SDL_CONTROLLER_BUTTON_START);
  pause();
  pressUntil(SDL_CONTROLLER_BUTTON_DPAD_DOWN, focusIsOn("Statistics"));
  press(SDL_CONTROLLER_BUTTON_A);
  CHECK((find("Statistics") != nullptr && find("Resume") == nullptr));
  press(SDL_CONTROLLER_BUTTON_B);
  press(SDL_CONTROLLER_BUTTON_A);
  REQUIRE_FALSE(play().isPaused());

  // In this deal the first six boxes are the six letters.
  for (std::size_t index = 0; index < hidden().size(); ++index) {
    if (index > 0) pressUntil(SDL_CONTROLLER_BUTTON_DPAD_UP, focusIsOn("Board"));
    for (int presses = 0; presses < 9; ++presses) press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    for (std::size_t presses = 0; presses < index; ++presses) press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(SDL_CONTROLLER_BUTTON_A);
    REQUIRE(play().selected() == letter(index));
    pressUntil(SDL_CONTROLLER_BUTTON_DPAD_DOWN, [&] { return !find("Board")->HasFocus(); });
    const std::string digit = "Digit " + std::to_string(hidden()[index]);
    const bool isToTheLeft = find(digit)->GetPosition().x < wxWindow::FindFocus()->GetPosition().x;
    pressUntil(isToTheLeft ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT, focusIsOn(digit));
    press(SDL_CONTROLLER_BUTTON_A);
  }
  CHECK(play().run().isWon());
  SDL_JoystickDetachVirtual(device);
}
#endif

TEST_CASE_METHOD(AtPlay, "A page that was opened from the game closes back to it") {
  click("How to play");
  click("Close");
  CHECK_FALSE(play().isPaused());
}

TEST_CASE_METHOD(AtPlay, "A page that was reached through the Pause button closes back to the menu") {
  click("Pause");
  click("Statistics");
  key(WXK_ESCAPE);
  CHECK((play().isPaused() && find("Resume") != nullptr));
}

TEST_CASE_METHOD(AtPlay, "Menus show the settings, and keep the Assistant's keys from acting in Play") {
  wxMenuBar& bar = *window().GetMenuBar();
  const auto item = [&](const char* menu, const char* label) {
    bar.UpdateMenus();
    return bar.FindItem(bar.FindMenuItem(menu, label));
  };
  CHECK((item("View", "Like the system")->IsChecked() && !item("View", "Dark")->IsChecked()));
  CHECK_FALSE(item("Solve", "Step")->IsEnabled());
  key('U', wxMOD_CONTROL);
  CHECK(play().settings().autoLevel == AutoLevel::tidy);
  key('L', wxMOD_CONTROL);
  type("TO + GO = OUT");
  key(WXK_RETURN);
  CHECK(window().controllers().assistant.model().puzzle().letterCount() == 4);
  key('U', wxMOD_CONTROL);
  CHECK(play().settings().autoLevel == AutoLevel::everything);
  CHECK(item("Solve", "Everything that follows")->IsChecked());
}

}  // namespace
}  // namespace alphametic::test
