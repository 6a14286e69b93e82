#include "core/Text.h"
#include "core/Yaml.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

namespace ascend {

/// Builds the tree from the parser's events, so that limits hold before an alias bomb has been expanded.
class YamlBuilder : public YAML::EventHandler {
    using Type = YamlNode::Type;

public:
    explicit YamlBuilder(const QString& file) { m_root.m_file = file; }

    YamlNode takeRoot() { return std::move(m_root); }

    [[nodiscard]] YamlNode nodeAt(const YAML::Mark& mark, Type type = Type::Null) const
    {
        YamlNode node;
        node.m_type = type;
        node.m_file = m_root.m_file;
        node.m_line = std::max(mark.line, 0) + 1;
        return node;
    }

    void failAsNotUtf8(const YAML::Mark& mark) const
    {
        nodeAt(mark).fail(
            YamlNode::tr("this value has bytes that are not UTF-8. Open the file in an editor, and save it as UTF-8."));
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add(nodeAt(mark), anchor, 1); }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        const auto target = m_anchors.constFind(anchor);
        if (target == m_anchors.constEnd())
            nodeAt(mark).fail(YamlNode::tr("an alias cannot be used inside the value that it names."));
        count(nodeAt(mark), target->second);
        add(target->first, 0, 0);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override
    {
        YamlNode node = nodeAt(mark, Type::Scalar);
        node.m_text = QString::fromStdString(value);
        if (node.m_text.contains(QChar(0)))
            node.fail(YamlNode::tr("a value cannot hold a NUL character."));
        if (node.m_text.contains(QChar::ReplacementCharacter))
            failAsNotUtf8(mark);
        add(std::move(node), anchor, 1);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        open(nodeAt(mark, Type::List), anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override
    {
        open(nodeAt(mark, Type::Map), anchor);
    }

private:
    struct Open {
        YamlNode node;
        YAML::anchor_t anchor = 0;
        int valuesBefore = 0;
        std::optional<YamlNode> key;
        QSet<QString> keys;
    };

    void count(const YamlNode& node, int values)
    {
        m_values += values;
        if (m_values > YamlNode::maxValues)
            node.fail(
                YamlNode::tr("more than %1 values, counting aliases, is past the limit.").arg(YamlNode::maxValues));
    }

    void open(YamlNode node, YAML::anchor_t anchor)
    {
        if (m_open.size() >= YamlNode::maxDepth)
            node.fail(YamlNode::tr("nesting deeper than %1 levels is past the limit.").arg(YamlNode::maxDepth));
        m_open.push_back({std::move(node), anchor, m_values, {}, {}});
    }

    void close()
    {
        Open closed = std::move(m_open.back());
        m_open.pop_back();
        count(closed.node, 1);
        if (closed.anchor != 0)
            m_anchors.insert(closed.anchor, {closed.node, m_values - closed.valuesBefore});
        add(std::move(closed.node), 0, 0);
    }

    void add(YamlNode node, YAML::anchor_t anchor, int values)
    {
        count(node, values);
        if (anchor != 0)
            m_anchors.insert(anchor, {node, values});
        if (m_open.empty())
            setRoot(std::move(node));
        else if (m_open.back().node.isList())
            m_open.back().node.m_children.push_back(std::move(node));
        else
            addToMap(m_open.back(), std::move(node));
    }

    void setRoot(YamlNode node)
    {
        if (node.exists() && m_root.exists())
            node.fail(YamlNode::tr("a second document starts here. Keep one."));
        if (node.exists())
            m_root = std::move(node);
    }

    static void addToMap(Open& map, YamlNode node)
    {
        if (!map.key) {
            map.key = std::move(node);
            return;
        }
        node.m_key = map.key->text();
        node.m_line = map.key->m_line;
        if (map.keys.contains(node.m_key))
            node.fail(YamlNode::tr("“%1” is given twice. Keep one.").arg(node.m_key));
        map.keys << node.m_key;
        map.node.m_children.push_back(std::move(node));
        map.key.reset();
    }

    YamlNode m_root;
    std::vector<Open> m_open;
    QHash<YAML::anchor_t, std::pair<YamlNode, int>> m_anchors;
    int m_values = 0;
};

namespace {

/// Undoes what pasting and Chinese keyboards do to indentation and colons. Values and line numbers stay as they are.
QString withPlainLayout(QString text)
{
    const auto eachLine = [](const char* pattern) {
        return QRegularExpression(pattern, QRegularExpression::MultilineOption);
    };
    static const QRegularExpression fence = eachLine(R"(^```\w* *$)");
    static const QRegularExpression indent = eachLine(R"((?:^|\G) *+\K[\x{a0}\x{3000}])");
    static const QRegularExpression tab = eachLine(R"((?:^|\G)\t)");
    static const QRegularExpression colon = eachLine(R"(^[ -]*+[\w.-]++ *+\K(?:：|:(?=[\x{a0}\x{3000}]))\h*)");
    return text.remove(fence).replace(indent, " ").replace(tab, "  ").replace(colon, ": ");
}

YAML::Mark markAt(const QString& text, qsizetype position)
{
    YAML::Mark mark;
    mark.line = static_cast<int>(text.left(position).count('\n'));
    return mark;
}

} // namespace

YamlNode YamlNode::parse(const QByteArray& content, const QString& file)
{
    constexpr int mostDocuments = 8;
    YamlBuilder builder(file);
    // The line end makes a character that is cut short at the file's end an invalid one.
    const QString text =
        file.startsWith(u":/") ? QString::fromUtf8(content) : withPlainLayout(decodeUserFile(content + '\n'));
    if (const qsizetype nul = text.indexOf(QChar(0)); nul >= 0)
        builder.nodeAt(markAt(text, nul)).fail(tr("this is not a text file. If it is one, save it as UTF-8."));
    try {
        std::istringstream stream(text.toStdString());
        YAML::Parser parser(stream);
        // On a stray comma, yaml-cpp reports empty documents for ever.
        for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
            if (documents == mostDocuments)
                builder.nodeAt({}).fail(tr("this is not valid YAML: %1.").arg("stray text after the document"));
        }
    } catch (const YAML::Exception& failure) {
        // A full-width colon that was saved as GBK is no colon any more.
        static const QRegularExpression invalid(R"(^[^#\n]*\x{fffd})", QRegularExpression::MultilineOption);
        if (const qsizetype start = text.indexOf(invalid); start >= 0)
            builder.failAsNotUtf8(markAt(text, start));
        builder.nodeAt(failure.mark).fail(tr("this is not valid YAML: %1.").arg(QString::fromStdString(failure.msg)));
    }
    return builder.takeRoot();
}

} // namespace ascend
