#include "compiler/readers/yaml/tree.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/yaml/slips.hpp"
#include "core/arithmetic/digest.hpp"

namespace mazepress {
namespace {

/// This byte never occurs in UTF-8, so it can stand in for a question mark while the parser runs.
constexpr char hidden_question_mark = '\xFC';

/// Inside brackets the parser ends a text at any question mark, though YAML does not.
std::string with_question_marks_hidden(std::string text) {
    for (std::size_t at = 1; (at = text.find('?', at)) != std::string::npos; ++at) {
        const std::size_t before = text.find_last_not_of(" \t", at - 1);
        const bool begins_a_value = before == std::string::npos ||
                                    std::string_view("\n[{,-").find(text[before]) != std::string_view::npos;
        if (!begins_a_value) text[at] = hidden_question_mark;
    }
    return text;
}

/// Builds our own tree from the parser's events, keeping what its own tree would drop in silence.
class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(const Source& source, const std::vector<Position>& struck_out, std::size_t most_nodes)
        : source_(source), struck_out_(struck_out), most_nodes_(most_nodes) {}

    YamlTree take_tree() {
        if (!tree_.root) tree_.root = &tree_.nodes.emplace_back(Node{.at = position(0, 0)});
        return std::move(tree_);
    }

    std::vector<Diagnostic> take_findings() {
        for (const Anchored& anchored : anchors_) {
            if (!anchored.node || anchored.used || anchored.node->kind == Node::Kind::map ||
                anchored.node->kind == Node::Kind::list) {
                continue;
            }
            findings_.push_back({Severity::warning, anchored.at, "unused-anchor"_msg});
        }
        return std::move(findings_);
    }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // The parser makes no headway on some stray characters, and would start empty documents for ever.
        if (mark.pos == document_start_) throw YAML::ParserException(mark, "");
        document_start_ = mark.pos;
        anchors_before_document_ = anchors_.size();
    }
    void OnDocumentEnd() override {}

    void OnAnchor(const YAML::Mark& mark, const std::string& name) override {
        anchors_.push_back({.at = position(offset_of(mark), name.size() + 1)});
    }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // `null` and `~` are text like any other. A missing value is marked where the next token starts.
        const std::size_t offset = offset_of(mark);
        const std::string_view ahead = std::string_view(source_.text()).substr(offset, 5);
        const std::string_view word = ahead.substr(0, ahead.find_first_of(" \t\n,]}"));
        if (word == "~" || canonical(word) == "null") {
            OnScalar(mark, "?", anchor, std::string(word));
        } else if (!open_.empty()) {
            count(1, position(offset, 0));
            attach({&tree_.nodes.emplace_back(Node{.at = position(offset, 0)}), 1, 0}, anchor);
        }
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Node& node = start_node(Node::Kind::scalar, mark, tag);
        node.text = value;
        std::ranges::replace(node.text, hidden_question_mark, '?');
        node.plain = tag == "?";
        node.at = scalar_position(node);
        if (std::ranges::find(struck_out_, node.at.offset, &Position::offset) != struck_out_.end()) {
            node.kind = Node::Kind::broken;
        }
        if (node.kind == Node::Kind::scalar) refuse_runaway_scalar(node.at, node.text);
        attach({&node, 1, 0}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Anchored& anchored = anchors_.at(anchors_before_document_ + anchor - 1);
        const Position at = position(offset_of(mark), 1);
        if (!anchored.node) throw Problem(at, "alias-cycle"_msg);
        anchored.used = true;
        count(anchored.size, at);
        if (open_.size() + anchored.height > limits::nesting)
            throw Problem(at, "too-deep"_msg(limits::nesting));
        attach({anchored.node, anchored.size, anchored.height}, 0);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Node::Kind::list, mark, tag, anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Node::Kind::map, mark, tag, anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    /// A node with its size and height once its aliases are written out.
    struct Finished {
        const Node* node;
        std::size_t size;
        std::size_t height;
    };
    struct Anchored {
        Position at;
        const Node* node = nullptr;
        std::size_t size = 0;
        std::size_t height = 0;
        bool used = false;
    };
    struct Unfinished {
        Node* node;
        YAML::anchor_t anchor;
        bool bracketed;
        std::size_t size = 1;
        std::size_t height = 1;
    };

    std::size_t offset_of(const YAML::Mark& mark) const {
        return std::min(static_cast<std::size_t>(mark.pos), source_.text().size());
    }
    Position position(std::size_t offset, std::size_t length) const { return {source_, offset, length}; }

    /// As much of the scalar as stands on its first line, past any anchor.
    Position scalar_position(const Node& node) const {
        const std::size_t line = node.at.line();
        const std::string_view text = source_.line_text(line);
        std::size_t start = node.at.offset - source_.line_start(line);
        if (text.substr(start).starts_with('&')) {
            start = std::min(text.find_first_not_of(' ', text.find(' ', start)), text.size());
        }
        const bool quoted = text.substr(start).starts_with('"') || text.substr(start).starts_with('\'');
        const std::size_t end = quoted ? end_of_quoted(text, start) : start + node.text.size();
        return position(source_.line_start(line) + start, std::min(end, text.size()) - start);
    }

    void count(std::size_t nodes, Position at) {
        total_ += nodes;
        if (total_ > most_nodes_) throw Problem(at, "too-many-values"_msg(most_nodes_));
    }

    Node& start_node(Node::Kind kind, const YAML::Mark& mark, const std::string& tag) {
        Node& node = tree_.nodes.emplace_back(Node{kind, position(offset_of(mark), 1)});
        count(1, node.at);
        if (open_.empty() && tree_.root) refuse_second_document(node.at);
        const bool holds_lines = !open_.empty() && !open_.back().bracketed;
        if (const auto fault = holds_lines ? check_indentation(source_, node.at.line()) : std::nullopt) {
            throw Problem(fault->at, fault->message);
        }
        const bool standard_tag = tag.starts_with("tag:yaml.org,2002:") && tag.size() <= 24;
        if (source_.text()[node.at.offset] == '!' && !standard_tag) {
            findings_.push_back(
                {Severity::error, node.at, "text-needs-quotes"_msg('!', "quote-the-whole-text"_msg)});
            node.kind = Node::Kind::broken;
        }
        return node;
    }

    [[noreturn]] void refuse_second_document(Position at) const {
        const std::size_t start = std::min(static_cast<std::size_t>(document_start_), source_.text().size());
        const bool marked = std::string_view(source_.text()).substr(start).starts_with("---");
        if (!marked && source_.text().rfind("\n...", start) == std::string::npos) {
            throw YAML::ParserException(mark_at(at), "");
        }
        throw Problem(marked ? position(start, 3) : at, "second-document"_msg);
    }

    static YAML::Mark mark_at(Position at) {
        YAML::Mark mark;
        mark.pos = static_cast<int>(at.offset);
        return mark;
    }

    void open(Node::Kind kind, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
              YAML::EmitterStyle::value style) {
        Node& node = start_node(kind, mark, tag);
        if (open_.size() >= limits::nesting) throw Problem(node.at, "too-deep"_msg(limits::nesting));
        open_.push_back({&node, anchor, style == YAML::EmitterStyle::Flow});
    }

    void close() {
        const Unfinished done = open_.back();
        open_.pop_back();
        attach({done.node, done.size, done.height}, done.anchor);
    }

    void attach(Finished child, YAML::anchor_t anchor) {
        if (anchor != 0) {
            Anchored& anchored = anchors_.at(anchors_before_document_ + anchor - 1);
            anchored = {anchored.at, child.node, child.size, child.height};
        }
        if (open_.empty()) {
            tree_.root = child.node;
            return;
        }
        Unfinished& parent = open_.back();
        parent.node->items.push_back(child.node);
        parent.size += child.size;
        parent.height = std::max(parent.height, child.height + 1);
        refuse_bare_line(parent);
    }

    /// The parser takes a last line without a colon for a key that has no value.
    void refuse_bare_line(const Unfinished& parent) const {
        const std::vector<const Node*>& items = parent.node->items;
        if (parent.bracketed || parent.node->kind != Node::Kind::map || items.size() % 2 != 0) return;
        const Position key = items[items.size() - 2]->at;
        if (items.back()->kind != Node::Kind::empty) return;
        const std::string_view after = std::string_view(source_.text()).substr(key.offset + key.length);
        if (!after.substr(std::min(after.find_first_not_of(" \t"), after.size())).starts_with(':')) {
            throw YAML::ParserException(mark_at(key), "");
        }
    }

    const Source& source_;
    const std::vector<Position>& struck_out_;
    std::size_t most_nodes_;
    YamlTree tree_;
    std::vector<Unfinished> open_;
    std::vector<Anchored> anchors_;
    std::vector<Diagnostic> findings_;
    std::size_t anchors_before_document_ = 0;
    std::size_t total_ = 0;
    int document_start_ = -1;
};

void add_to_digest(const Node& node, Digest& digest) {
    digest.add(node.text.size());
    digest.add(node.items.size());
    for (const char byte : node.text) digest.add(static_cast<unsigned char>(byte));
    for (const Node* item : node.items) add_to_digest(*item, digest);
}

}  // namespace

std::uint64_t digest_of(std::span<const Node* const> nodes) {
    Digest digest;
    for (const Node* node : nodes) add_to_digest(*node, digest);
    return digest.value();
}

YamlTree parse_yaml(const Source& source, Diagnostics& diagnostics, std::size_t most_nodes) {
    refuse_hopeless(source, most_nodes);
    // Each slip costs one more reading of the file, so a long file gets fewer.
    constexpr std::size_t most_readings = 20;
    constexpr std::size_t most_bytes_read = 500'000;
    const std::size_t most_slips = std::min(most_readings, most_bytes_read / (source.text().size() + 1));
    std::string text = source.text();
    std::vector<Position> struck_out;
    for (;;) {
        try {
            // Without the closing comment, an open quote swallows the rest of the file and raises no error.
            std::istringstream stream(with_question_marks_hidden(text) + "\n#");
            YAML::Parser parser(stream);
            TreeBuilder builder(source, struck_out, most_nodes);
            while (parser.HandleNextDocument(builder)) {
            }
            for (Diagnostic& finding : builder.take_findings()) diagnostics.add(std::move(finding));
            return builder.take_tree();
        } catch (const YAML::Exception& failure) {
            const std::size_t offset = std::min(static_cast<std::size_t>(failure.mark.pos), text.size());
            const Slip slip = explain_syntax_error(source, text, offset);
            if (!slip.spoilt_value || struck_out.size() >= most_slips)
                throw Problem(slip.diagnostic.at, slip.diagnostic.message);
            diagnostics.add(slip.diagnostic);
            struck_out.push_back(*slip.spoilt_value);
            text.replace(slip.spoilt_value->offset, slip.spoilt_value->length, slip.spoilt_value->length,
                         'x');
        }
    }
}

}  // namespace mazepress
