#include "ui/pages/PeopleTable.h"

#include "core/Text.h"
#include "ui/widgets/Painting.h"

#include <QHeaderView>

namespace ascend {
namespace {

enum PeopleRole { RowIdRole = Qt::UserRole, SortKeyRole };

/// Sorts sizes, chips and dates by their value.
class PersonItem : public QTreeWidgetItem {
public:
    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        const auto key = [column](const QTreeWidgetItem& item) {
            return std::tuple{item.data(column, SortKeyRole).toLongLong(), item.text(column), item.text(0)};
        };
        return key(*this) < key(other);
    }
};

QString rowId(const PersonRow& row)
{
    return row.entry ? row.entry->id() : row.handmade ? ' ' + row.handmade->what.id() : row.user;
}

QString plainTip(const QStringList& lines)
{
    return "<p>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

} // namespace

PeopleTable::PeopleTable()
{
    setObjectName("people");
    setAccessibleName(tr("People and their environments"));
    setHeaderLabels({tr("Person"), tr("Environment"), tr("Chips"), tr("State"), tr("Disk"), tr("Last verified")});
    headerItem()->setToolTip(DiskColumn, tr("All of this person's files, with the image of their container."));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    setIconSize({lines(1), lines(1)});
    setSortingEnabled(true);
    sortByColumn(PersonColumn, Qt::AscendingOrder);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
}

QSize PeopleTable::minimumSizeHint() const
{
    const int rows = qBound(2, topLevelItemCount(), 4);
    return {lines(20), header()->sizeHint().height() + rows * lines(1.65) + 2 * frameWidth()};
}

void PeopleTable::setServer(const HostFacts& facts, const Matrix& matrix, const std::optional<Storage>& storage)
{
    m_facts = facts;
    m_rows.clear();
    for (const PersonRow& row : personRows(m_facts, matrix))
        m_rows[rowId(row)] = row;
    // Items are changed in place, since the chips' refresh must not disturb someone who is selecting rows.
    QMap<QString, QTreeWidgetItem*> items;
    for (int index = topLevelItemCount() - 1; index >= 0; --index) {
        QTreeWidgetItem* item = topLevelItem(index);
        if (const QString id = item->data(0, RowIdRole).toString(); m_rows.contains(id))
            items[id] = item;
        else
            delete item;
    }
    for (const auto& [id, row] : m_rows.asKeyValueRange()) {
        QTreeWidgetItem* item = items.contains(id) ? items[id] : new PersonItem;
        item->setData(0, RowIdRole, id);
        fill(*item, row, storage);
        if (!items.contains(id))
            addTopLevelItem(item);
    }
    setFilter(m_filter);
    fitColumns();
    updateGeometry();
}

void PeopleTable::fill(QTreeWidgetItem& item, const PersonRow& row, const std::optional<Storage>& storage)
{
    const qint64 bytes = storage && !row.user.isEmpty() ? storage->bytesOf(row.user).value_or(-1) : -1;
    const bool isMeasured = bytes >= 0;
    const bool canBeVerified = row.entry || row.handmade;
    const QStringList cells{row.user,
                            row.title,
                            row.chips,
                            row.state,
                            isMeasured ? formatSize(bytes) : QString(),
                            canBeVerified ? verificationText(row.lastVerified) : QString()};
    for (int column = 0; column < cells.size(); ++column) {
        item.setText(column, cells[column].isEmpty() ? "—" : stripEscapes(cells[column]));
        item.setForeground(column, row.entry ? QBrush() : palette().placeholderText());
    }
    item.setData(PersonColumn, SortKeyRole, row.entry ? 0 : 1);
    item.setData(ChipsColumn, SortKeyRole, row.chips.section(QRegularExpression("\\D"), 0, 0).toInt());
    item.setData(DiskColumn, SortKeyRole, bytes);
    // Failures come first, and then the oldest passes.
    item.setData(VerifiedColumn, SortKeyRole,
                 !row.lastVerified          ? 0
                 : row.lastVerified->passed ? row.lastVerified->time.toSecsSinceEpoch()
                                            : -1);
    const int status = !row.lastVerified ? -1 : static_cast<int>(row.lastVerified->passed ? Status::Good : Status::Bad);
    if (item.data(VerifiedColumn, RowIdRole) != QVariant(status))
        item.setIcon(VerifiedColumn, status < 0 ? QIcon() : statusIcon(static_cast<Status>(status)));
    item.setData(VerifiedColumn, RowIdRole, status);
    item.setToolTip(VerifiedColumn, row.lastVerified ? row.lastVerified->time.toString("yyyy-MM-dd HH:mm") : QString());
    item.setToolTip(
        EnvironmentColumn,
        plainTip(row.entry ? QStringList{row.entry->folder, tr("Ports: %1").arg(row.ports)} : QStringList{row.title}));
    QStringList parts;
    const QMap<StorageKind, qint64> sums =
        isMeasured ? storage->sums(&Storage::Item::user, row.user) : QMap<StorageKind, qint64>();
    for (const auto& [kind, size] : sums.asKeyValueRange())
        parts << storageKindText(kind) + ": " + formatSize(size);
    if (isMeasured && storage->imageBytes.value(row.user) > 0)
        parts << tr("Image, which others may use too: %1").arg(formatSize(storage->imageBytes.value(row.user)));
    item.setToolTip(DiskColumn,
                    plainTip(isMeasured ? parts : QStringList{tr("Not measured. Storage measures it, with sudo.")}));
}

void PeopleTable::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void PeopleTable::fitColumns()
{
    QList<int> widths;
    for (int column = 0; column < columnCount(); ++column)
        widths << qMax(sizeHintForColumn(column), header()->sectionSizeHint(column));
    const int spare = viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    // Only a long name or path gives way, and its tip has all of it.
    if (spare < 0)
        widths[EnvironmentColumn] = qMax(lines(4), widths[EnvironmentColumn] + spare);
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, widths[column] + qMax(spare, 0) / columnCount());
}

void PeopleTable::setFilter(const QString& text)
{
    m_filter = text.trimmed();
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = topLevelItem(index);
        bool matches = false;
        for (const Column column : {PersonColumn, EnvironmentColumn, StateColumn, VerifiedColumn})
            matches |= item->text(column)
                           .section(' ', 0, column == VerifiedColumn && !item->icon(column).isNull() ? 0 : -1)
                           .contains(m_filter, Qt::CaseInsensitive);
        item->setSelected(matches && item->isSelected());
        item->setHidden(!matches);
    }
}

QList<PersonRow> PeopleTable::selectedRows() const
{
    QList<PersonRow> rows;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const QTreeWidgetItem* item = topLevelItem(index);
        if (const QString id = item->data(0, RowIdRole).toString();
            item->isSelected() && !item->isHidden() && m_rows.contains(id))
            rows << m_rows[id];
    }
    return rows;
}

void PeopleTable::selectEnvironments(const QStringList& ids)
{
    for (int index = topLevelItemCount() - 1; index >= 0; --index) {
        QTreeWidgetItem* item = topLevelItem(index);
        item->setSelected(ids.contains(item->data(0, RowIdRole).toString()));
        if (item->isSelected())
            scrollToItem(item);
    }
}

} // namespace ascend
