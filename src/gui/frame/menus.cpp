#include "gui/frame/menus.h"

#include <algorithm>

#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/wx_text.h"
#include "inkling/gui/screens/ways_to_play.h"
#include "inkling/gui/widgets/commands.h"

namespace inkling::gui {
namespace {

struct MenuEntry {
    int id = wxID_SEPARATOR;
    std::string text;
    wxItemKind kind = wxITEM_NORMAL;
    wxMenu* submenu = nullptr;
};

MenuEntry submenu(const std::string& text, wxMenu* menu) {
    return {wxID_ANY, text, wxITEM_NORMAL, menu};
}

wxMenu* menu_of(const std::vector<MenuEntry>& entries) {
    auto* menu = new wxMenu();
    for (const MenuEntry& entry : entries) {
        menu->Append(wxMenuItem::New(menu, entry.id, wx(entry.text), "", entry.kind, entry.submenu));
    }
    return menu;
}

// Ctrl+V is the Helper's while that is open.
std::string paste_item(bool colours) {
    return (colours ? tr("&Paste colours") : tr("&Paste a challenge")) + "\tCtrl+V";
}

wxMenu* game_menu() {
    std::vector<MenuEntry> entries{{command::today, tr("&Today's puzzle") + "\tCtrl+D"},
                                   {command::play_again, tr("&Play again") + "\tCtrl+N"}};
    int id = command::first_way_to_play;
    for (const WayToPlay& way : ways_to_play()) {
        entries.push_back({id++, way.menu_text + "\t" + way.shortcut});
    }
    const std::vector<MenuEntry> others{
        submenu(tr("Cha&llenge"), menu_of({{command::make_challenge, tr("&Challenge a friend…")},
                                           {command::open_challenge, tr("&Open a challenge…")},
                                           {command::paste_challenge, paste_item(false)}})),
        submenu(tr("Word l&ist"), menu_of({{command::open_list, tr("&Open a word list…") + "\tCtrl+O"},
                                           {command::close_list, tr("&Back to the language's words")}})),
        submenu(tr("&Difficulty"), menu_of({{command::normal_rules, tr("&Normal"), wxITEM_RADIO},
                                            {command::hard_rules, tr("&Hard"), wxITEM_RADIO},
                                            {command::ultra_rules, tr("&Ultra"), wxITEM_RADIO}})),
        submenu(
            tr("&Kind of coach"),
            menu_of(
                {{command::everyday_coach,
                  tr("&Everyday: suggests familiar words, and does not know our secrets"), wxITEM_RADIO},
                 {command::exact_coach,
                  tr("E&xact: knows our list of secrets, and may suggest obscure words"), wxITEM_RADIO}})),
        {},
        {command::what_i_know, tr("&What I know") + "\tCtrl+I"},
        {command::hint, tr("&Hint") + "\tCtrl+H"},
        {command::give_up, tr("&Give up")},
        {command::copy_result, tr("&Copy result") + "\tCtrl+C"},
        {command::review, tr("&Review") + "\tCtrl+R"},
        {},
        {command::archive, tr("&Archive…") + "\tCtrl+L"},
        {command::statistics, tr("&Statistics…") + "\tCtrl+T"},
        {command::export_history, tr("&Export history…")},
        {command::import_history, tr("Imp&ort history…")},
        {command::other_history, tr("Another history &folder…")},
        {},
        {command::quit, tr("&Quit") + "\tCtrl+Q"},
    };
    entries.insert(entries.end(), others.begin(), others.end());
    return menu_of(entries);
}

wxMenu* view_menu() {
    std::vector<MenuEntry> layouts{{command::own_layout, tr("The &language's own"), wxITEM_RADIO}};
    int id = command::first_layout;
    for (const BuiltInLayout& layout : kBuiltInLayouts) {
        layouts.push_back(
            {id++, layout.name.empty() ? tr_in("keyboard layout", "Alphabetical") : std::string(layout.name),
             wxITEM_RADIO});
    }
    // A tick box, since choosing a radio item that is on already sends no event.
    layouts.push_back({command::layout_file, tr("From a &file…"), wxITEM_CHECK});
    return menu_of({
        {command::system_look, tr("Follow the s&ystem"), wxITEM_RADIO},
        {command::light_look, tr_in("theme", "&Light"), wxITEM_RADIO},
        {command::dark_look, tr_in("theme", "&Dark"), wxITEM_RADIO},
        {},
        {command::high_contrast, tr("&High contrast"), wxITEM_CHECK},
        {command::shapes, tr("&Shapes"), wxITEM_CHECK},
        {command::reduce_motion, tr("&Reduce motion"), wxITEM_CHECK},
        {},
        submenu(tr("&Keyboard"), menu_of(layouts)),
    });
}

void list_recent(wxMenuBar& menus, const std::vector<std::filesystem::path>& files) {
    wxMenu* menu = menus.FindItem(command::open_list)->GetMenu();
    if (!files.empty() && menu->FindItem(command::first_recent_list) == nullptr) {
        menu->AppendSeparator();
    }
    int id = command::first_recent_list;
    for (const std::filesystem::path& file : files) {
        const wxString name = literal(path_text(file.filename()));
        if (menu->FindItem(id) == nullptr) {
            menu->Append(id, name);
        }
        menu->SetLabel(id++, name);
    }
}

void tick_layout(wxMenuBar& menus, const std::string& chosen) {
    const auto* built_in = std::ranges::find(kBuiltInLayouts, chosen, &BuiltInLayout::file);
    const bool from_file = !chosen.empty() && built_in == kBuiltInLayouts.end();
    menus.Check(built_in == kBuiltInLayouts.end()
                    ? command::own_layout
                    : command::first_layout + static_cast<int>(built_in - kBuiltInLayouts.begin()),
                true);
    menus.Check(command::layout_file, from_file);
}

}  // namespace

wxMenuBar* make_menus() {
    auto* menus = new wxMenuBar();
    menus->Append(game_menu(), wx(tr("&Game")));
    menus->Append(view_menu(), wx(tr_in("menu", "&View")));
    menus->Append(menu_of({{command::how_to_play, tr("&How to play") + "\tF1"},
                           {command::about, tr("&About Inkling")}}),
                  wx(tr("&Help")));
    return menus;
}

void update_menus(wxMenuBar& menus, const Screen& screen, const AppContext& context, const Theme& theme) {
    for (const command::Id id : kScreenCommands) {
        menus.Enable(id, screen.offers(id));
        if (screen.ticks(id)) {
            menus.Check(id, true);
        }
    }
    for (const auto& [id, appearance] : kAppearanceCommands) {
        if (appearance == context.settings.get(app::setting::kAppearance)) {
            menus.Check(id, true);
        }
    }
    for (const auto& [id, coach] : kCoachCommands) {
        if (coach == context.coach) {
            menus.Check(id, true);
        }
    }
    const wxString paste = wx(paste_item(screen.offers(command::paste_colours)));
    if (menus.GetLabel(command::paste_challenge) != paste) {
        menus.SetLabel(command::paste_challenge, paste);
    }
    menus.Enable(command::close_list, screen.lexicon().own_list());
    menus.Check(command::high_contrast, theme.high_contrast);
    menus.Check(command::shapes, theme.shapes);
    menus.Check(command::reduce_motion, theme.reduce_motion);
    tick_layout(menus, context.layout);
    list_recent(menus, context.settings.recent_lists());
}

}  // namespace inkling::gui
