#pragma once

#include "host/HostFacts.h"
#include "matrix/Matrix.h"

namespace ascend {

// The pieces of a report's page.

using NamedValues = QList<std::pair<QString, QString>>;

/// The only way for text to enter a page.
QString htmlText(const QString& text);
QString element(const QString& tag, const QString& style, const QString& html);
/// This and the next two give nothing where there is nothing to show.
QString textElement(const QString& tag, const QString& style, const QString& text);
QString htmlSection(const QString& style, const QString& title, const QString& html);
QString htmlCard(const QString& title, const NamedValues& rows);

NamedValues hostRows(const HostFacts& facts);

struct HtmlPage {
    QString title;
    QString subtitle;
    QString verdictHtml;
    QString sectionsHtml;
    bool simulated = false;

    [[nodiscard]] QString html() const;
};

} // namespace ascend
