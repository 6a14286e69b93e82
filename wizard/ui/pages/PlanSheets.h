#pragma once

#include "plan/Plan.h"

#include <QCoreApplication>

class QBoxLayout;

namespace ascend {

class Banner;

/// A plan, laid out for reading.
class PlanSheets {
    Q_DECLARE_TR_FUNCTIONS(PlanSheets)

public:
    /// The chosen versions, and how well they go together.
    static void sayCompatibility(Banner& banner, const Stack& stack);
    /// The three sentences that Review leads with.
    static void addSummary(QBoxLayout* parent, const Plan& plan);
    /// One banner for each cause, the blocking ones first. Gives each banner with one of its checks, which has the
    /// offers of all.
    static QList<std::pair<Banner*, Preflight>> addWarnings(QBoxLayout* parent, const Plan& plan);
    /// What changes, then what stays, the supplied files and the notes.
    static void addDetails(QBoxLayout* parent, const Plan& plan);
    /// Every pre-flight check, worst first.
    static void addPreflight(QBoxLayout* parent, const Plan& plan);

private:
    static QString explain(const Preflight& check);
    static QString actionLabel(const Layer& layer);
    static void addEnvironments(QBoxLayout* parent, const Plan& plan);
    static void addLayers(QBoxLayout* parent, const QList<Layer>& layers);
    static void addFiles(QBoxLayout* parent, const Plan& plan);
};

} // namespace ascend
