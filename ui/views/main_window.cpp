#include "ui/views/main_window.hpp"

#include <wx/app.h>

#include <chrono>
#include <string>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/form.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

Screen* makeScreen(wxWindow* parent, MainWindow& window) {
  Controllers& controllers = window.controllers();
  switch (controllers.page()) {
    case Page::play: return new PlayScreen(parent, controllers);
    case Page::assistant:
      return new AssistantScreen(parent, controllers.assistant, [&window] { return moreMenuOf(window); });
    case Page::library: return makeLibraryScreen(parent, controllers);
    case Page::learn: return makeLearnScreen(parent, controllers);
    case Page::maker: break;
  }
  return makeMakerScreen(parent, controllers);
}

}  // namespace

MainWindow::MainWindow(const Folders& folders, const Opening& opening)
    : wxFrame(nullptr, wxID_ANY, "Alphametic"), controllers_(folders, postToWindow, opening) {
  const auto restyle = [this] { applyTheme(controllers_.profile.settings->theme); };
  restyle();
  setMenuBar(*this, menuBarOf(*this));
  shape_.restore();
  auto* panel = new wxPanel(this);
  notebook_ = new wxNotebook(panel, wxID_ANY);
  // A screen is built when it is first shown, which keeps the start quick.
  for (const char* name : pageNames) notebook_->AddPage(new wxPanel(notebook_), name);
  notebook_->SetMinSize({200, 200});
  footer_ = new Footer(panel);
  panel->SetSizer(makeColumn({{notebook_, 1}, padded(footer_, spacing, wxLEFT | wxRIGHT), Slot(0)}, 4));

  DragAcceptFiles(true);
  Bind(wxEVT_DROP_FILES, [this](wxDropFilesEvent& event) {
    if (event.GetNumberOfFiles() > 0) controllers_.openFile(event.GetFiles()->fn_str().data());
  });
  notebook_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
    show(static_cast<Page>(event.GetSelection()));
    CallAfter([this] { current().entered(); });  // GTK moves the focus itself after a click on a tab.
  });
  Bind(linkEvent, [this](wxCommandEvent& event) { controllers_.openLessonOn(static_cast<Technique>(event.GetInt())); });
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
    const bool isOurs = !isMenuOpen() && wxGetTopLevelParent(dynamic_cast<wxWindow*>(event.GetEventObject())) == this;
    if (isOurs && shape_.isProjecting() && event.GetKeyCode() == WXK_ESCAPE) return shape_.setProjecting(false);
    event.Skip(!isOurs || !(current().onKey(event) || (event.ControlDown() && offerKeyToMenus(this))));
  });

  Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
    if (event.CanVeto() && controllers_.profile.retry() &&
        !confirm(
            this, "Not everything is saved",
            "Your latest work could not be saved. If the disk is full, make room and it is saved in a few seconds.",
            "Close anyway"))
      return event.Veto();
    saveWithin({});  // The controllers wait for the disk when they go, by which time the window has.
    event.Skip();
  });
  retryTimer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { controllers_.profile.retry(); });
  retryTimer_.Start(2000);
  Bind(wxEVT_SYS_COLOUR_CHANGED, [this, restyle](wxSysColourChangedEvent& event) {
    CallAfter(restyle);
    event.Skip();
  });
  const auto speak = [this](const std::string& text) { announce(this, text); };
  Notices& notices = controllers_.notices;
  subscriptions_ = {controllers_.play.said.subscribe(speak),
                    controllers_.assistant.work.said.subscribe(speak),
                    notices.readOut.subscribe(speak),
                    notices.readOut.subscribe([this](const std::string& text) {
                      footer_->showStatus({text, Tone::notice});
                    }),
                    notices.changed.subscribe([this] { showFooter(); }),
                    controllers_.themeChanged.subscribe(restyle),
                    shape_.projectingChanged.subscribe([this] { showProjection(); }),
                    controllers_.pageChanged.subscribe([this] { enterPage(); })};
  lettering().onMissingGlyphs = [this](const std::string& characters) {
    CallAfter([this, characters] { controllers_.notices.add(missingGlyphsWarning(characters), Tone::warning); });
  };
  enterPage();
}

MainWindow::~MainWindow() {
  lettering().onMissingGlyphs = nullptr;
  // The views refer to the controllers, which would otherwise go first.
  notebook_->SetEvtHandlerEnabled(false);
  SetEvtHandlerEnabled(false);
  SendDestroyEvent();
  DestroyChildren();
}

Screen& MainWindow::show(Page page) {
  controllers_.show(page);
  return current();
}

void MainWindow::enterPage() {
  if (page() != Page::assistant) shape_.setProjecting(false);
  if (current_ != nullptr) current_->left();
  const auto index = static_cast<std::size_t>(page());
  if (screens_[index] == nullptr) {
    wxWindow* holder = notebook_->GetPage(index);
    screens_[index] = makeScreen(holder, *this);
    subscriptions_.push_back(screens_[index]->footerChanged.subscribe([this] { showFooter(); }));
    holder->SetSizer(padded(screens_[index], 0));
    holder->Layout();
  }
  current_ = screens_[index];
  notebook_->ChangeSelection(index);
  tip_.clear();
  showFooter();
  current().entered();
}

void MainWindow::showFooter() {
  if (const std::string tip = current().tip(); std::exchange(tip_, tip) != tip) footer_->showStatus({tip});
  const auto notice = controllers_.notices.latest();
  footer_->showProgress(current().progress());
  footer_->showCard(notice ? notice : current().guidance(), &current());
}

void MainWindow::showProjection() {
  const bool isOn = shape_.isProjecting();
  showTabs(notebook_, !isOn);
  footer_->Show(!isOn);
  notebook_->GetParent()->Layout();
  static_cast<AssistantScreen*>(screens_[static_cast<std::size_t>(Page::assistant)])->setProjecting(isOn);
}

void MainWindow::saveWithin(std::chrono::milliseconds patience) {
  shape_.remember();
  current().left();
  controllers_.saveBy(std::chrono::steady_clock::now() + patience);
}

}  // namespace alphametic::ui
