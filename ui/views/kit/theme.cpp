#include "ui/views/kit/theme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtk/gtk.h>
#include <wx/settings.h>
#include <wx/toplevel.h>

#include <array>
#include <string>
#include <utility>

#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {
namespace {

constexpr const char* styleRules = R"(
window.background, dialog.background, notebook > stack { background: @a_window; color: @a_text; }
menubar, notebook > header { background: @a_surface; color: @a_text; box-shadow: none; border: none; }
menu { background: @a_surface; color: @a_text; border: 1px solid @a_outline; }
menuitem:not(:disabled) accelerator { color: @a_muted; }
menu menuitem:hover, menu menuitem:hover:not(:disabled) accelerator { background: @a_accent; color: @a_on_accent; }
menubar > menuitem:hover { color: @a_accent; box-shadow: inset 0 -3px @a_accent; }
menu separator { background: @a_hairline; min-height: 1px; margin: 3px 0; }
notebook, notebook > stack { border: none; }
notebook > header { border-bottom: 1px solid @a_hairline; padding-left: 8px; }
notebook > header tab { color: @a_muted; background: none; padding: 4px 20px; font-size: 1.1em; font-weight: normal; }
notebook > header tab:checked { color: @a_accent; box-shadow: inset 0 -3px @a_accent; }
button { background: @a_surface; color: @a_text; border: 1px solid alpha(@a_outline, 0.45); border-radius: 8px; padding: 3px 12px;
         box-shadow: none; text-shadow: none; -gtk-icon-shadow: none; transition: none; }
button:hover, button:checked { background: @a_accent_wash; }
button:checked { border-color: @a_accent; color: @a_accent; }
button:disabled { background: none; color: alpha(@a_muted, 0.7); border-color: @a_hairline; }
button label { color: inherit; }
button.primary:not(:disabled) { background: @a_accent; color: @a_on_accent; border-color: @a_accent; }
button.primary:hover { background: shade(@a_accent, 1.08); }
button.link { background: none; border-color: transparent; color: @a_accent; padding: 0 4px; min-height: 22px; }
button.link:hover { background: @a_accent_wash; }
button.chip { background: none; border-color: transparent; border-radius: 16px; color: @a_muted; padding: 3px 10px; }
button.chip:checked, button.chip:hover { background: @a_accent_wash; color: @a_accent; }
button.chip:checked { border-color: @a_accent; }
button.glyph { padding: 3px 7px; }
entry.title { font-weight: 600; padding: 0 5px; }
entry.title:not(:focus):not(:hover) { border-color: transparent; }
button.key { font-size: 1.9em; font-weight: bold; border-radius: 11px; padding: 0; }
button.key.used { background: @a_window; color: @a_muted; border-color: @a_hairline; font-weight: normal; }
button.key.held { font-size: 1.35em; }
button.key.pencil { border: 2px dashed @a_accent; font-weight: normal; font-style: italic; font-size: 1.35em; }
button.key.pencil.noted { background: @a_accent_wash; color: @a_accent; border-style: solid; }
button.day { padding: 4px 0; }
button.day.solved { background: @a_good_wash; color: @a_good; border-color: @a_good; }
button.day.today { font-weight: bold; border: 2px solid @a_accent; }
button.key:disabled { color: alpha(@a_muted, 0.7); }
button.key.word { font-size: 1.15em; font-weight: normal; }
button.heading { font-size: 1.5em; font-weight: bold; background: none; border-color: transparent; padding: 0 8px; }
button.heading:hover { background: @a_accent_wash; }
button.current { background: @a_accent_wash; border-color: @a_accent; box-shadow: inset 5px 0 @a_accent; }
button.large { padding: 9px 14px; font-size: 1.1em; }
spinbutton button { border: none; border-radius: 0; padding: 0 6px; background: none; }
*:focus { outline: 2px solid @a_accent; outline-offset: -3px; -gtk-outline-radius: 5px; }
button:focus { border-color: @a_accent; }
button.primary:focus { outline-color: @a_on_accent; outline-offset: -5px; }
checkbutton:focus, radiobutton:focus { outline-offset: -1px; }
checkbutton, radiobutton { color: @a_text; }
check, radio { border-color: @a_outline; }
entry, spinbutton { background: @a_surface; color: @a_text; border-color: @a_outline; border-radius: 7px; box-shadow: none; }
entry:focus, spinbutton:focus { border-color: @a_accent; box-shadow: inset 0 0 0 1px @a_accent; }
scrolledwindow.frame { border-color: @a_outline; }
textview, textview text, treeview.view { background: @a_surface; color: @a_text; }
treeview.view:selected { background: @a_accent; color: @a_on_accent; outline-color: @a_on_accent; }
scrolledwindow.bare scrollbar, scrolledwindow.bare scrollbar trough { background: @a_window; }
paned separator, paned.wide separator { background: @a_window; border: none; min-width: 10px; }
scrollbar, scrollbar trough, scrolledwindow junction { background: @a_surface; border: none; border-image: none; }
progressbar progress { background: @a_accent; border-color: @a_accent; }
label.muted { color: @a_muted; }
label.heading { font-size: 1.5em; font-weight: bold; }
label.clock { font-size: 1.5em; color: @a_muted; }
label.strong { font-weight: bold; }
label.notice { color: @a_accent; }
label.good { color: @a_good; }
label.warning { color: @a_warning; }
label.bad { color: @a_bad; }
)";

const Palette* currentPalette = &lightPalette;

void loadStyle(const Palette& colours) {
  static GtkCssProvider* const provider = [] {
    GtkCssProvider* made = gtk_css_provider_new();
    gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(made),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    return made;
  }();
  std::string css;
  for (const auto& [name, colour] :
       std::initializer_list<std::pair<const char*, Colour>>{{"window", colours.window},
                                                             {"surface", colours.surface},
                                                             {"hairline", colours.hairline},
                                                             {"outline", colours.outline},
                                                             {"text", colours.text},
                                                             {"muted", colours.muted},
                                                             {"accent", colours.accent},
                                                             {"on_accent", colours.onAccent},
                                                             {"accent_wash", colours.accentWash},
                                                             {"good", colours.good},
                                                             {"good_wash", colours.goodWash},
                                                             {"warning", colours.warning},
                                                             {"bad", colours.bad}}) {
    css += fmt::format("@define-color a_{} #{:06X};\n", name, colour.rgb);
  }
  css += fmt::format("* {{ font-family: {}, sans-serif; font-feature-settings: \"{}\"; }}\n", typeface,
                     fmt::join(typefaceFeatures, ","));
  gtk_css_provider_load_from_data(provider, (css + styleRules).c_str(), -1, nullptr);
}

/// Asks the theme for its own text colour, which the style above does not touch.
bool isSystemDark() {
  GtkStyleContext* context = gtk_style_context_new();
  GtkWidgetPath* path = gtk_widget_path_new();
  gtk_widget_path_append_type(path, GTK_TYPE_WINDOW);
  gtk_style_context_set_path(context, path);
  GdkRGBA ink{0, 0, 0, 1};
  const bool known = gtk_style_context_lookup_color(context, "theme_fg_color", &ink) != FALSE;
  gtk_widget_path_unref(path);
  g_object_unref(context);
  return known ? ink.red + ink.green + ink.blue > 1.5 : wxSystemSettings::GetAppearance().IsDark();
}

}  // namespace

void applyTheme(ThemeChoice choice) {
  static ThemeChoice lastChoice = ThemeChoice::system;
  static bool isStyled = false;
  if (std::exchange(lastChoice, choice) != choice) {
    constexpr const char* preferDark = "gtk-application-prefer-dark-theme";
    if (choice == ThemeChoice::system) {
      gtk_settings_reset_property(gtk_settings_get_default(), preferDark);
    } else {
      g_object_set(gtk_settings_get_default(), preferDark, choice == ThemeChoice::dark ? TRUE : FALSE, nullptr);
    }
  }
  const bool dark = choice == ThemeChoice::system ? isSystemDark() : choice == ThemeChoice::dark;
  if (std::exchange(isStyled, true) && dark == palette().isDark) return;
  currentPalette = dark ? &darkPalette : &lightPalette;
  loadStyle(palette());
  for (wxWindow* window : wxTopLevelWindows) window->Refresh();
}

const Palette& palette() { return *currentPalette; }

Colour colourOf(Tone tone) {
  const Palette& colours = palette();
  return std::array{colours.muted, colours.accent, colours.good, colours.warning,
                    colours.bad}[static_cast<std::size_t>(tone)];
}

Colour washOf(Tone tone) {
  const Palette& colours = palette();
  return std::array{colours.surface, colours.accentWash, colours.goodWash, colours.warningWash,
                    colours.badWash}[static_cast<std::size_t>(tone)];
}

}  // namespace alphametic::ui
