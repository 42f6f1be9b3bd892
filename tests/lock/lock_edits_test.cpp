#include "compiler/cli/posix/host.hpp"
#include "compiler/model/lock/likeness.hpp"
#include "compiler/model/lock/pairing.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "tests/support/edited_book.hpp"
#include "tests/support/scratch.hpp"

// Seeded sequences of edits to locked books, judged by a model that knows what became of each maze.
namespace mazepress::testing {
namespace {

using Naming = EditedBook::Naming;
constexpr std::array namings{Naming::none, Naming::words, Naming::numbers};

/// All that a manifest shows of a chapter. A name of "?" stands for any.
struct Shown {
    std::string name;
    std::size_t settings;
    std::size_t size;
};

using ShownBook = std::vector<Shown>;

ShownBook shown_of(const EditedBook& book, Naming naming) {
    ShownBook shown;
    for (const EditedBook::Chapter& chapter : book.chapters())
        shown.push_back(
            {naming == Naming::words ? chapter.name : "?", chapter.settings, chapter.mazes.size()});
    return shown;
}

/// Every book that one edit makes of `book`, where a chapter that is added is one of the `goal`'s.
std::vector<ShownBook> one_edit_from(const ShownBook& book, const ShownBook& goal) {
    constexpr std::size_t largest_size = 12;
    std::vector<ShownBook> books;
    const auto at = [](ShownBook& one, std::size_t index) {
        return one.begin() + static_cast<std::ptrdiff_t>(index);
    };
    const auto add_anywhere = [&](const ShownBook& rest, const Shown& chapter) {
        for (std::size_t index = 0; index <= rest.size(); ++index) {
            ShownBook& longer = books.emplace_back(rest);
            longer.insert(at(longer, index), chapter);
        }
    };
    for (const Shown& chapter : goal) add_anywhere(book, chapter);
    for (std::size_t index = 0; index < book.size(); ++index) {
        const Shown& chapter = book[index];
        ShownBook without = book;
        without.erase(at(without, index));
        books.push_back(without);
        add_anywhere(without, chapter);
        books.emplace_back(book)[index].name = "?";
        for (std::size_t settings = 0; settings < EditedBook::kinds_of_settings; ++settings)
            books.emplace_back(book)[index].settings = settings;
        for (std::size_t size = 1; size <= largest_size; ++size) {
            books.emplace_back(book)[index].size = size;
            if (size >= chapter.size) continue;
            ShownBook split = books.back();
            split.insert(at(split, index + 1), {"?", chapter.settings, chapter.size - size});
            books.push_back(std::move(split));
        }
        if (index < without.size() && without[index].settings == chapter.settings)
            books.emplace_back(without)[index] = {chapter.name, chapter.settings,
                                                  chapter.size + without[index].size};
    }
    return books;
}

bool is_within(std::size_t edits, const ShownBook& book, const ShownBook& goal) {
    const auto are_same = [](const Shown& one, const Shown& other) {
        return (one.name == "?" || one.name == other.name) && one.settings == other.settings &&
               one.size == other.size;
    };
    if (std::ranges::equal(book, goal, are_same)) return true;
    return edits > 0 && std::ranges::any_of(one_edit_from(book, goal), [&](const ShownBook& next) {
               return is_within(edits - 1, next, goal);
           });
}

/// A book as it was approved, and after some edits.
struct Revision {
    Naming naming;
    EditedBook approved;
    std::size_t edits;
    EditedBook edited = approved;

    Revision(Naming kind, EditedBook book, std::size_t count)
        : naming(kind), approved(std::move(book)), edits(count) {
        for (std::size_t made = 0; made < edits;) made += edited.edit_at_random() ? 1U : 0U;
    }

    std::size_t approved_settings_of(std::size_t maze) const {
        return std::ranges::find_if(approved.chapters(),
                                    [&](const auto& one) { return one.mazes.back() >= maze; })
            ->settings;
    }

    /// True unless a maze that should have stayed is missing from those that were `kept`. There are two
    /// excuses. Fewer edits may give the very same manifest. And a chapter with three things changed, its
    /// settings among them, has nothing left to be known by.
    bool is_honoured_by(const std::set<std::size_t>& kept) const {
        for (const EditedBook::Chapter& chapter : edited.chapters()) {
            for (const std::size_t maze : chapter.mazes) {
                if (maze == 0 || kept.contains(maze) ||
                    (edits > 2 && approved_settings_of(maze) != chapter.settings))
                    continue;
                return is_within(edits - 1, shown_of(approved, naming), shown_of(edited, naming));
            }
        }
        return true;
    }

    std::string described() const { return approved.described() + "became " + edited.described(); }
};

std::vector<Profile> profiles_of(const EditedBook& book) {
    std::vector<Profile> profiles;
    for (const EditedBook::Chapter& chapter : book.chapters()) {
        const Traits settings{{"algorithm", std::to_string(chapter.settings)}};
        profiles.push_back({sheet_record({chapter.name}, settings, "").likeness, chapter.mazes.size()});
    }
    return profiles;
}

/// The approved mazes that stay. None if the run would stop with an error.
std::optional<std::set<std::size_t>> kept_by_pairing(const Revision& revision) {
    const Pairing pairing = pair_sheets(profiles_of(revision.approved), profiles_of(revision.edited));
    if (!doubts_about(pairing).empty()) return std::nullopt;
    std::set<std::size_t> kept;
    for (std::size_t sheet = 0; sheet < pairing.now.size(); ++sheet) {
        for (const MazeRun& run : pairing.held[sheet]) {
            const EditedBook::Chapter& source = revision.approved.chapters()[run.sheet];
            if (source.settings != revision.edited.chapters()[sheet].settings) return std::nullopt;
            for (std::size_t turn = run.first; turn < run.first + run.count; ++turn)
                kept.insert(source.mazes[turn]);
        }
    }
    return kept;
}

std::string manifest_of(const EditedBook& book, std::string_view paper) {
    constexpr std::array settings{"algorithm: prim", "shape: hex", "quiz: {add_to: 20}"};
    std::string text = fmt::format("version: 2\nseed: s\npaper: {}\nanswers: none\nsheets:\n", paper);
    for (const EditedBook::Chapter& chapter : book.chapters()) {
        text += fmt::format("  - {{mazes: {}, {}{}}}\n", chapter.mazes.size(), settings.at(chapter.settings),
                            chapter.name.empty() ? "" : ", title: " + chapter.name);
    }
    return text + "cell: 18\n";
}

/// Its walls and all that is printed in it.
std::string ink_of(const CarvedMaze& maze) {
    std::string ink = std::to_string(maze.fingerprint);
    for (const Mark& mark : maze.plate.marks) ink += ' ' + mark.text;
    return ink;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(lock_edits_tests, Scratch)

BOOST_AUTO_TEST_CASE(no_sequence_of_edits_loses_an_approved_maze_without_an_error) {
    constexpr std::size_t books = SANITIZED ? 200 : 2000;
    for (const Naming naming : namings) {
        for (std::size_t edits = 1; edits <= 3; ++edits) {
            std::size_t built = 0;
            for (std::size_t seed = 0; seed < books; ++seed) {
                const Revision revision(naming, EditedBook(naming, seed), edits);
                const std::optional<std::set<std::size_t>> kept = kept_by_pairing(revision);
                built += kept ? 1U : 0U;
                if (kept && !revision.is_honoured_by(*kept)) BOOST_ERROR(revision.described());
            }
            // Stopping every time would lose nothing either.
            BOOST_TEST(built > (SANITIZED ? 0 : edits == 1 ? books * 4 / 5 : books / 4));
        }
    }
}

BOOST_AUTO_TEST_CASE(one_edit_to_a_book_of_named_chapters_never_stops_it_unless_a_setting_changed) {
    using enum EditedBook::Edit;
    for (const EditedBook::Edit edit : {add, remove, move, rename, grow, trim, split, join, reset}) {
        for (std::size_t seed = 0; seed < (SANITIZED ? 30 : 300); ++seed) {
            Revision revision(Naming::words, EditedBook(Naming::words, seed), 0);
            if (!revision.edited.edit(edit)) continue;
            const std::vector<std::size_t> survivors = revision.edited.survivors();
            const std::optional expected = std::set(survivors.begin(), survivors.end());
            if (kept_by_pairing(revision) != (edit == reset ? std::nullopt : expected))
                BOOST_ERROR(revision.described());
        }
    }
}

BOOST_AUTO_TEST_CASE(nor_does_one_through_real_locks_with_new_paper_each_time) {
    const Host host(2);
    const std::string path = lines_of(output_of("realpath .")).front() + "/m.yaml";
    const auto compile = [&](const EditedBook& book, std::string_view paper) {
        write("m.yaml", manifest_of(book, paper));
        return std::make_unique<Compilation>(Request{.manifest = path, .wants_levels = true},
                                             host.platform());
    };
    constexpr std::size_t books = SANITIZED ? 6 : 30;
    std::size_t built = 0;
    std::size_t stopped = 0;
    for (std::size_t seed = 0; seed < books; ++seed) {
        const Naming naming = namings.at(seed % namings.size());
        EditedBook book(naming, seed);
        output_of("rm -f m.lock");
        std::unique_ptr<Compilation> approved = compile(book, "a4");
        for (const char* paper : {"letter", "8x10in", "a4"}) {
            write("m.lock", lock_after(*approved, {}));
            const Revision revision(naming, book, 1 + seed / namings.size() % 2);
            std::unique_ptr<Compilation> now = compile(revision.edited, paper);
            if (now->diagnostics.has_errors()) {
                ++stopped;
                BOOST_TEST(has(now->diagnostics.sorted().front().text(), "maze"));
                break;
            }
            std::set<std::size_t> kept;
            for (const CarvedMaze& maze : approved->mazes) {
                if (std::ranges::count(now->mazes, ink_of(maze), ink_of) > 0)
                    kept.insert(maze.plan.place + 1);
            }
            BOOST_TEST(revision.is_honoured_by(kept), revision.described());
            ++built;
            book = revision.edited;
            book.approve();
            approved = std::move(now);
        }
    }
    BOOST_TEST(built > (SANITIZED ? 0 : books));
    BOOST_TEST((SANITIZED || stopped > books / 6));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
