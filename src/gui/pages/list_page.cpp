#include "inkling/gui/pages/list_page.h"

namespace inkling::gui {

void preview_list(ScreenHost& /*host*/, const app::GameRequest& request,
                  std::function<void(const app::GameRequest&)> use) {
    use(request);
}

}  // namespace inkling::gui
