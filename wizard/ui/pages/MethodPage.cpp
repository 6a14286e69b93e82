#include "ui/pages/MethodPage.h"

#include "core/Text.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/TileGrid.h"

namespace ascend {

MethodPage::MethodPage(WizardModel& model)
    : Page(PageId::Method, model), m_body(addScrollingColumn(column(), tr("Methods")))
{
}

QString MethodPage::subtitle() const
{
    return tr("Each way ends in a verified environment. The driver always goes on the host.");
}

QString MethodPage::methodTitle(Method method)
{
    if (method == Method::Manual)
        return tr("Manual, on the host");
    return method == Method::Image ? tr("Prebuilt image") : tr("Local build");
}

QString MethodPage::purpose(Method method)
{
    if (method == Method::Manual)
        return tr("CANN, Python and the framework go straight onto the server. For those who work on the "
                  "framework's code, or have no Docker.");
    if (method == Method::Image)
        return tr("A published image runs as a container with your chips. For a quick start that leaves the "
                  "host almost untouched.");
    return tr("An image is built on the server, then runs as a container. For an image of your own, which "
              "can be built again.");
}

QStringList MethodPage::consequences(Method method)
{
    const QString driver = tr("The driver and the firmware are installed, unless those on the host fit.");
    if (method == Method::Manual)
        return {driver,
                tr("CANN is installed. A CANN that others use is left alone, and yours is installed beside it."),
                tr("The framework gets a Python environment of its own, which one command activates.")};
    return {driver, tr("Docker is installed if it is missing. The host needs no CANN."),
            method == Method::Image
                ? tr("The image is pulled. Whatever it lacks is installed inside the container.")
                : tr("The image is built from the project's Dockerfile, or from one written for you to review."),
            tr("The container gets the chosen chips, and keeps its contents over a reboot.")};
}

void MethodPage::enter()
{
    clearLayout(m_body);
    m_possible.clear();
    auto* grid = new TileGrid(13, 3);
    m_body->addWidget(grid);
    for (const Method method : {Method::Manual, Method::Image, Method::Build})
        grid->add(makeCard(method));
    m_explanation = makeColumn();
    m_body->addLayout(m_explanation);
    explain();
}

Card* MethodPage::makeCard(Method method)
{
    auto* card = new Card("method:" + methodId(method), methodTitle(method), purpose(method));
    card->showPicture();
    card->setChecked(profile().method == method);
    Profile trial = profile();
    trial.method = method;
    QStringList recommending;
    bool possible = false;
    for (const Framework& framework : model().matrix().frameworks) {
        if (!model().attempt(withFramework(trial, framework.id)))
            continue;
        possible = true;
        if (framework.recommendedMethod(trial.mirrorPreset) == methodId(method))
            recommending << matrixText(framework.title);
    }
    if (const Result<Plan> plan = model().attempt(trial); !plan && !possible) {
        card->refuse(plan.error().message);
        return card;
    }
    m_possible << method;
    if (!recommending.isEmpty())
        card->addRemark(tr("Recommended for %1.").arg(recommending.join(tr(", ", "between names"))));
    connect(card, &Card::toggled, this, [this, method](bool chosen) {
        if (!chosen)
            return;
        edit([method](Profile& edited) { edited.method = method; });
        explain();
    });
    return card;
}

void MethodPage::explain()
{
    clearLayout(m_explanation);
    addBullets(addPanel(m_explanation, tr("What this does on the host")), consequences(profile().method));
    if (session().simulated() && profile().method != Method::Manual)
        Banner::add(m_explanation, Status::Info, tr("The practice server has no Docker"),
                    tr("You can go as far as Review, and read the script there."));
    emit changed();
}

} // namespace ascend
