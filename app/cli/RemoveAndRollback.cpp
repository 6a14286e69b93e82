#include "Commands.h"
#include "RunWatch.h"
#include "core/Files.h"
#include "export/PlanJson.h"
#include "export/PlanText.h"

namespace ascend::cli {
namespace {

/// Previews the plan, and runs it once agreed. %1 in the question is the operand.
int previewAndRun(Client& client, const std::function<void()>& review, const QString& question, const QString& refusal)
{
    const Arguments& arguments = client.arguments();
    if (const MaybeError error = client.connect())
        return client.fail(*error);
    review();
    if (const MaybeError error = client.await(&Session::reviewed))
        return client.fail(*error);
    const Plan& plan = *client.session().plan();
    const QJsonObject fields{{"plan", planToJson(plan)}};
    client.tell(planToText(plan) + '\n');
    if (arguments.has("output")) {
        if (auto error = writeFile(arguments.value("output"), client.session().script().toUtf8(), FileMode::Executable))
            return client.fail(*error);
    }
    if (!arguments.has("yes") && !Prompts::agree(question.arg(arguments.operands().join(", "))))
        return client.fail(Error::refused(refusal), fields);
    return RunWatch(client).start(fields);
}

std::function<void()> reviewOf(Client& client, Goal goal)
{
    return [&client, goal] {
        client.session().reviewEnvironment(client.arguments().operand(), goal, client.arguments().value("user"));
    };
}

} // namespace

int removeCommand(Client& client)
{
    return previewAndRun(client, reviewOf(client, Goal::Remove), Client::tr("Remove %1?"),
                         Client::tr("Nothing was removed. To go ahead, add --yes."));
}

int offboardCommand(Client& client)
{
    const QStringList words = client.arguments().value("keep").split(',');
    QStringList users = client.arguments().operands();
    users.removeDuplicates();
    QList<Grant::Kind> kept;
    if (words.contains(u"keys"))
        kept << Grant::Kind::Key;
    if (words.contains(u"group"))
        kept << Grant::Kind::Membership;
    if (words.contains(u"account"))
        kept << Grant::Kind::Account;
    return previewAndRun(
        client, [&] { client.session().reviewOffboarding(users, kept); },
        Client::tr("Remove the access and the environments of %1?"),
        Client::tr("Nothing was removed. To go ahead, add --yes."));
}

int rollbackCommand(Client& client)
{
    return previewAndRun(client, reviewOf(client, Goal::Rollback), Client::tr("Roll back %1?"),
                         Client::tr("Nothing was changed. To go ahead, add --yes."));
}

} // namespace ascend::cli
