#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <utility>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/graphics/text/display_fonts.hpp"
#include "compiler/graphics/text/typeface.hpp"
#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

class Formula;

/// The typefaces that a manifest's sheets ask for. It must outlive every Document that was set in them.
class Typefaces {
public:
    Typefaces(const Files& files, const InstalledFonts& fonts) : library_(files, fonts) {}

    /// Opens each sheet's fonts, and reports those that cannot be had. False if there are any.
    bool open(const Manifest& manifest, Diagnostics& diagnostics);

    Typeface& text(const Sheet& sheet) { return faces_.at({*sheet.look.style.font, Weight::regular}); }
    Typeface& headings(const Sheet& sheet) {
        return faces_.at({*sheet.look.style.font_of_headings(), Weight::bold});
    }

    Typeface& playful() { return playful_; }
    Typeface& stately() { return stately_; }
    Typeface& maths_italic() { return maths_italic_; }

    /// The font of an outline's letters, which may be a lock's and no sheet's. Throws a Problem if it cannot
    /// be had. It is not safe to call from several threads.
    Typeface& letters(const Setting<FontChoice>& font, const Sheet& sheet);

    /// What `make` gave when this text was first set in the face. A pack asks the same questions on many
    /// pages. It is safe to call from any thread.
    template <class Make>
    std::shared_ptr<const Formula> formula(const Typeface& face, const std::string& text, Make make) {
        std::unique_lock guard(formulas_lock_);
        std::shared_ptr<const Formula>& known = formulas_[&face][text];
        if (known) return known;
        guard.unlock();
        std::shared_ptr<const Formula> made = make();
        guard.lock();
        return known = std::move(made);
    }

    FontLibrary& library() { return library_; }
    /// The font files that have been opened or asked for.
    std::vector<std::string> files() const;

private:
    void open(const Setting<FontChoice>& choice, Weight weight, const Sheet& sheet);

    FontLibrary library_;
    std::map<std::pair<FontChoice, Weight>, Typeface> faces_;
    Typeface playful_{playful_font(), Weight::bold, library_};
    Typeface stately_{stately_font(), Weight::bold, library_};
    Typeface maths_italic_{maths_italic_font(), Weight::regular, library_};
    std::vector<std::string> named_files_;
    std::mutex formulas_lock_;
    std::map<const Typeface*, std::unordered_map<std::string, std::shared_ptr<const Formula>>> formulas_;
};

/// The error for text that no font can print.
Problem missing_character(char32_t character, Position at);

}  // namespace mazepress
