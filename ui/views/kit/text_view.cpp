#include "ui/views/kit/text_view.hpp"

#include <utility>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

void TextView::show(std::vector<Paragraph> paragraphs) {
  const std::string spoken = spokenTextOf(paragraphs);
  if (std::exchange(spoken_, spoken) == spoken) return;
  paragraphs_ = std::move(paragraphs);
  setAccessibleName(this, name_ + ": " + spoken_);
  rearrange();
  reveal({});
}

Size TextView::arrange(Size space) {
  const double margin = type().gap();
  layout_ = TextLayout(paragraphs_, {margin, margin / 2, space.width - 2 * margin, 0});
  return {0, layout_.bottom() + 2};
}

}  // namespace alphametic::ui
