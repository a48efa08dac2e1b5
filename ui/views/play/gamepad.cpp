#include "ui/views/play/gamepad.hpp"

#ifdef ALPHAMETIC_GAMEPAD
#include <SDL.h>

#include <optional>

#include <string>

#include <utility>

#include "ui/common/log.hpp"
#endif

namespace alphametic::ui {

#ifdef ALPHAMETIC_GAMEPAD
namespace {

constexpr int millisecondsWithPad = 16;
constexpr int millisecondsWithout = 250;

std::optional<PadButton> meaningOf(int button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::right;
    case SDL_CONTROLLER_BUTTON_A: return PadButton::press;
    case SDL_CONTROLLER_BUTTON_B: return PadButton::back;
    case SDL_CONTROLLER_BUTTON_X: return PadButton::erase;
    case SDL_CONTROLLER_BUTTON_Y: return PadButton::hint;
    case SDL_CONTROLLER_BUTTON_START: return PadButton::pause;
    default: return std::nullopt;
  }
}

class GamepadPoller final : public wxTimer {
 public:
  explicit GamepadPoller(std::function<void(PadButton)> pressed) : pressed_(std::move(pressed)) {}

 private:
  void Notify() override {
    if (!subsystem_) {
      SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
      SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // SDL has no window that could have the focus.
      if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        return log::warning(std::string("no gamepads: ") + SDL_GetError());
      subsystem_.reset(this, [](void*) { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); });
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event.cdevice.which);
      if (event.type == SDL_CONTROLLERDEVICEREMOVED)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      if (const auto button = event.type == SDL_CONTROLLERBUTTONDOWN ? meaningOf(event.cbutton.button) : std::nullopt)
        pressed_(*button);
    }
    StartOnce(SDL_NumJoysticks() > 0 ? millisecondsWithPad : millisecondsWithout);
  }

  std::function<void(PadButton)> pressed_;
  std::shared_ptr<void> subsystem_;
};

}  // namespace

std::unique_ptr<wxTimer> watchGamepads(const std::function<void(PadButton)>& pressed) {
  auto poller = std::make_unique<GamepadPoller>(pressed);
  poller->StartOnce(millisecondsWithout);  // Looking for devices can be slow, so the window comes first.
  return poller;
}
#else
std::unique_ptr<wxTimer> watchGamepads(const std::function<void(PadButton)>& /*pressed*/) { return nullptr; }
#endif

}  // namespace alphametic::ui
