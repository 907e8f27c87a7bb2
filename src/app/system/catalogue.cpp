#include "inkling/app/system/catalogue.h"

#include <wx/arrstr.h>
#include <wx/log.h>
#include <wx/translation.h>

#include <climits>
#include <cstdlib>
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

class GettextCatalogue : public Catalogue {
public:
    explicit GettextCatalogue(const std::filesystem::path& file) {
        const wxLogNull quiet;
        messages_.SetLoader(new LoadedFile(read_file(file)));
        messages_.SetLanguage(kChosen);
        if (!messages_.AddCatalog(kChosen) || !messages_.IsLoaded(kChosen)) {
            throw Error(tr("{file}: is not a compiled gettext catalogue", printable_path(file)));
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

void load_trial_catalogue() {
    if (const char* file = std::getenv("INKLING_CATALOGUE"); file != nullptr && *file != '\0') {
        static const std::unique_ptr<Catalogue> kTrial = read_catalogue(path_from(file));
        use_catalogue(kTrial.get());
    }
}

}  // namespace inkling::app
