#pragma once

#include "report/ServerTables.h"

#include <QTreeWidget>

namespace ascend {

/// Who has what on the server. It sorts, filters, and lets several rows be selected.
class PeopleTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { PersonColumn, EnvironmentColumn, ChipsColumn, StateColumn, DiskColumn, VerifiedColumn };

    PeopleTable();

    /// Keeps the order, the filter and the selection.
    void setServer(const HostFacts& facts, const Matrix& matrix, const std::optional<Storage>& storage);
    void setFilter(const QString& text);
    /// Only rows that the filter shows. They are valid until the next setServer().
    [[nodiscard]] QList<PersonRow> selectedRows() const;
    /// Selects the rows of these environments, which are USER@NAME, and no others.
    void selectEnvironments(const QStringList& ids);

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill(QTreeWidgetItem& item, const PersonRow& row, const std::optional<Storage>& storage);
    void fitColumns();

    HostFacts m_facts;
    QMap<QString, PersonRow> m_rows; ///< By the id that each item holds.
    QString m_filter;
};

} // namespace ascend
