#include "report/Html.h"

#include "core/Files.h"
#include "core/Text.h"
#include "report/Redaction.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace ascend {
namespace {

struct HtmlTexts {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

/// One pass over the template, so that a value which looks like a placeholder stays as it is.
QString fillTemplate(const QString& page, const TextMap& values)
{
    static const QRegularExpression placeholder(R"(\{\{(\w+)\}\})");
    QString html;
    qsizetype copied = 0;
    for (const auto& match : placeholder.globalMatch(page)) {
        html += page.mid(copied, match.capturedStart() - copied) + values.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return html + page.mid(copied);
}

} // namespace

QString htmlText(const QString& text)
{
    return redactSecrets(stripEscapes(text)).remove(QChar(0)).toHtmlEscaped();
}

QString element(const QString& tag, const QString& style, const QString& html)
{
    return '<' + tag + (style.isEmpty() ? QString() : " class=\"" + style + '"') + '>' + html + "</" + tag + '>';
}

QString textElement(const QString& tag, const QString& style, const QString& text)
{
    return text.isEmpty() ? QString() : element(tag, style, htmlText(text));
}

QString htmlSection(const QString& style, const QString& title, const QString& html)
{
    return html.isEmpty() ? QString() : element("section", style, textElement("h2", {}, title) + html) + '\n';
}

QString htmlCard(const QString& title, const NamedValues& rows)
{
    QString html;
    for (const auto& [name, value] : rows) {
        if (!value.isEmpty())
            html += textElement("dt", {}, name) + textElement("dd", {}, value);
    }
    return html.isEmpty() ? html : element("div", "card", textElement("h3", {}, title) + element("dl", {}, html));
}

NamedValues hostRows(const HostFacts& facts)
{
    const auto& chips = facts.npu.chips;
    return {{HtmlTexts::tr("Name"), facts.hostName},
            {HtmlTexts::tr("System"), facts.osName},
            {HtmlTexts::tr("Kernel"), facts.kernel},
            {HtmlTexts::tr("Processor"), (facts.cpu + ' ' + facts.arch).trimmed()},
            {HtmlTexts::tr("Memory"), facts.memoryBytes > 0 ? formatSize(facts.memoryBytes) : QString()},
            {HtmlTexts::tr("Chips"),
             chips.isEmpty() ? QString() : QString::number(chips.size()) + " × " + chips.first().name},
            {HtmlTexts::tr("Driver"), facts.driver},
            {HtmlTexts::tr("Firmware"), facts.firmware},
            {HtmlTexts::tr("Docker"), facts.docker}};
}

QString HtmlPage::html() const
{
    const QString warning =
        HtmlTexts::tr("Simulated. This ran on the practice server, and says nothing about real hardware.");
    return fillTemplate(
        resourceText("report/report.html"),
        {{"language", htmlText(HtmlTexts::tr("en", "the code of this translation's language"))},
         {"style", resourceText("report/report.css")},
         {"window", htmlText(simulated ? HtmlTexts::tr("%1 (simulated)").arg(title) : title)},
         {"banner", simulated ? textElement("p", "simulated", warning) : QString()},
         {"kind", htmlText(HtmlTexts::tr("Ascend Setup report"))},
         {"title", htmlText(title)},
         {"subtitle", htmlText(subtitle)},
         {"verdict", verdictHtml},
         {"sections", sectionsHtml},
         {"footer", htmlText(HtmlTexts::tr("Written by Ascend Setup %1. Passwords and tokens are left out.")
                                 .arg(ASCEND_SETUP_VERSION))}});
}

} // namespace ascend
