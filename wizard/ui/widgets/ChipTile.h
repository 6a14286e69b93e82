#pragma once

#include "report/ServerStatus.h"
#include "ui/widgets/Painting.h"

#include <QAbstractButton>

class QLabel;

namespace ascend {

/// One chip of the server.
class ChipTile : public QAbstractButton {
    Q_OBJECT

public:
    enum class Use { Show, Pick, Open };

    struct Content {
        Status status = Status::Waiting;
        QString state;
        double usedShare = -1; ///< Of its memory; below zero draws no bar.
        QStringList remarks;
        QString load; ///< Shown beside the chip.
    };

    /// Health, memory and owner, as far as the host tells them.
    static Content describe(const HostFacts& facts, int index);
    static Content describe(const ChipUse& use);

    ChipTile(int index, Use use);

    void setContent(const Content& content);
    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] const Content& content() const { return m_content; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPackage(QPainter& painter, const QRectF& box) const;

    int m_index;
    Use m_use;
    Content m_content;
    QLabel* m_state;
    QLabel* m_remarks;
};

} // namespace ascend
