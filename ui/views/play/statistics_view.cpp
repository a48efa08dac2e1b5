#include "ui/views/play/statistics_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/drawn_view.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr std::array<const char*, 6> figureNames{"Played", "Won", "Best", "Average", "Hints", "Streak"};

/// The levels that anyone plays first come last by number.
auto levelsInOrder() {
  auto ordered = levels;
  std::stable_partition(ordered.begin(), ordered.end(),
                        [](const LevelInfo& info) { return info.level >= Level::starter; });
  return ordered;
}

std::array<std::string, 6> figuresOf(const LevelStatistics& level) {
  const auto timeText = [](auto time) { return time ? clockText(*time) : "–"; };
  return {std::to_string(level.played),  std::to_string(level.won),   timeText(level.bestTime),
          timeText(level.averageTime()), std::to_string(level.hints), std::to_string(level.streak)};
}

void drawTimes(Canvas& canvas, const std::vector<std::chrono::milliseconds>& times, const Rect& plot) {
  if (times.empty()) return;
  const auto longest =
      static_cast<double>(std::max<std::int64_t>(1, std::max_element(times.begin(), times.end())->count()));
  const double width = plot.width / LevelStatistics::recentKept;
  double left = plot.x;
  for (const auto time : times) {
    const double height = std::max(2.0, plot.height * static_cast<double>(time.count()) / longest);
    canvas.fill({left, plot.bottom() - height, std::max(1.0, width - 1.5), height}, palette().accent);
    left += width;
  }
}

class StatisticsView final : public DrawnView {
 public:
  StatisticsView(wxWindow* parent, Stored<Statistics>& stored)
      : DrawnView(parent, "Statistics"), subscription_(stored.reloaded.subscribe([this, &stored] { show(*stored); })) {
    show(*stored);
    stored.reload();
  }

 private:
  void show(Statistics statistics) {
    statistics_ = std::move(statistics);
    std::string spoken = "Statistics.";
    for (const LevelInfo& info : levelsInOrder()) {
      if (statistics_[info.level].played == 0) continue;
      spoken += fmt::format(" {}:", info.name);
      const auto figures = figuresOf(statistics_[info.level]);
      for (std::size_t at = 0; at < figures.size(); ++at)
        spoken += fmt::format(" {} {};", figureNames[at], figures[at]);
    }
    setAccessibleName(this, spoken);
    rearrange();
  }

  Size arrange(Size space) override {
    constexpr double rowCount = levels.size() + 1;
    row_ = {space.width, std::max(textSize() * 1.5, std::floor(space.height / rowCount))};
    return {0, row_.height * rowCount};
  }

  void draw(Canvas& canvas, const Rect& /*area*/) override {
    const double nameWidth = row_.width * 0.21;
    const double figureWidth = row_.width * 0.1;
    const auto cell = [&](double top, std::size_t figure) {
      return Rect{nameWidth + static_cast<double>(figure) * figureWidth, top, figureWidth, row_.height};
    };
    const auto chart = [&](double top) {
      return Rect{cell(top, figureNames.size()).x + 8, top, row_.width * 0.19 - 10, row_.height};
    };
    for (std::size_t at = 0; at < figureNames.size(); ++at)
      canvas.text(figureNames[at], cell(0, at), type().small(), palette().muted);
    canvas.text("Recent times", chart(0), type().small(), palette().muted, Align::left);
    double top = 0;
    for (const LevelInfo& info : levelsInOrder()) {
      top += row_.height;
      const LevelStatistics& level = statistics_[info.level];
      const Colour colour = level.played > 0 ? palette().text : palette().muted;
      canvas.fill({0, top, row_.width, 1}, palette().hairline);
      canvas.text(std::string(info.name), {4, top, nameWidth - 4, row_.height}, type().body(), colour, Align::left);
      const auto figures = figuresOf(level);
      for (std::size_t at = 0; at < figures.size(); ++at)
        canvas.text(figures[at], cell(top, at), type().body(), colour);
      drawTimes(canvas, level.recentTimes, chart(top).inset(0, 3));
    }
  }

  Statistics statistics_;
  Size row_;
  framework::Subscription subscription_;
};

}  // namespace

wxWindow* makeStatisticsView(wxWindow* parent, Stored<Statistics>& statistics) {
  return new StatisticsView(parent, statistics);
}

}  // namespace alphametic::ui
