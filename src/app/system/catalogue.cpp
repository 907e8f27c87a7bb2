#include "inkling/app/system/catalogue.h"

#include <wx/arrstr.h>
#include <wx/log.h>
#include <wx/translation.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>
#include <mutex>

#include "inkling/app/system/files.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"

namespace inkling::app {
namespace {

// wxTranslations asks for a language and a domain, and the file is chosen already.
constexpr const char* kChosen = "inkling";

class LoadedFile : public wxTranslationsLoader {
public:
    explicit LoadedFile(const std::string& bytes) : bytes_(bytes.size()) {
        bytes.copy(bytes_.data(), bytes.size());
    }

    wxMsgCatalog* LoadCatalog(const wxString& domain, const wxString& /*language*/) override {
        return wxMsgCatalog::CreateFromData(bytes_, domain);
    }
    [[nodiscard]] wxArrayString GetAvailableTranslations(const wxString& /*domain*/) const override {
        wxArrayString languages;
        languages.Add(kChosen);
        return languages;
    }

private:
    wxCharBuffer bytes_;
};

// wxWidgets checks where each sentence lies, but believes what the header says of the two tables that list
// them.
bool tables_fit(const std::string& bytes) {
    constexpr std::uint64_t kEntrySize = 8;
    std::array<std::uint32_t, 5> header{};
    std::memcpy(header.data(), bytes.data(), std::min(bytes.size(), sizeof header));
    const auto [magic, revision, count, originals, translations] = header;
    return magic == 0x950412de && std::max(originals, translations) + count * kEntrySize <= bytes.size();
}

class GettextCatalogue : public Catalogue {
public:
    explicit GettextCatalogue(const std::filesystem::path& file) {
        const wxLogNull quiet;
        const std::string bytes = read_file(file);
        messages_.SetLoader(new LoadedFile(bytes));
        messages_.SetLanguage(kChosen);
        if (!tables_fit(bytes) || !messages_.AddCatalog(kChosen) || !messages_.IsLoaded(kChosen)) {
            throw Error(printable_path(file) + ": is damaged, or is not a compiled gettext catalogue");
        }
    }

    [[nodiscard]] std::optional<std::string> find(std::string_view context, std::string_view english,
                                                  std::optional<std::int64_t> count) const override {
        // Plural rules look only at the last digits of a large number.
        constexpr std::int64_t kLarge = 1'000'000'000;
        const auto form =
            count ? static_cast<unsigned>(*count < kLarge ? *count : kLarge + *count % kLarge) : UINT_MAX;
        // A wxString caches its conversions.
        const std::scoped_lock lock(mutex_);
        const wxString* found =
            messages_.GetTranslatedString(wxString::FromUTF8(english.data(), english.size()), form, kChosen,
                                          wxString::FromUTF8(context.data(), context.size()));
        return found != nullptr ? std::optional(found->utf8_string()) : std::nullopt;
    }

private:
    wxTranslations messages_;
    mutable std::mutex mutex_;
};

}  // namespace

std::unique_ptr<Catalogue> read_catalogue(const std::filesystem::path& file) {
    return std::make_unique<GettextCatalogue>(file);
}

}  // namespace inkling::app
