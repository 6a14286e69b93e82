#include "Commands.h"
#include "RunWatch.h"

namespace ascend::cli {

int verifyCommand(Client& client)
{
    const Arguments& arguments = client.arguments();
    const bool isUnmanaged = arguments.has("python") || arguments.has("container");
    if (isUnmanaged && !arguments.operand().isEmpty())
        return client.fail(Error::badInput(Client::tr("Give an environment, or --python or --container, not both.")));
    if (arguments.has("all") && !arguments.operand().isEmpty())
        return client.fail(Error::badInput(Client::tr("Give an environment, or --all, not both.")));
    const Result<QList<int>> chips = arguments.has("chips") ? parseChips(arguments.value("chips")) : QList<int>();
    if (!chips)
        return client.fail(chips.error());
    if (const MaybeError error = RunWatch::checkReportPath(arguments.value("report")))
        return client.fail(*error);
    if (const MaybeError error = client.connect())
        return client.fail(*error);
    if (arguments.has("all"))
        client.session().reviewEnvironments({}, Goal::Verify);
    else if (isUnmanaged)
        client.session().reviewUnmanaged(
            {arguments.value("python"), arguments.value("container"), arguments.value("user")}, *chips);
    else
        client.session().reviewEnvironment(arguments.operand(), Goal::Verify, arguments.value("user"), *chips);
    if (const MaybeError error = client.await(&Session::reviewed))
        return client.fail(*error);
    for (const Preflight& check : client.session().plan()->preflight) {
        if (check.outcome == Preflight::Outcome::Advisory)
            printError(check.text());
    }
    return RunWatch(client).start();
}

} // namespace ascend::cli
