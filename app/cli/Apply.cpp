#include "Commands.h"
#include "RunWatch.h"
#include "profile/PublicKeys.h"

namespace ascend::cli {

int applyCommand(Client& client)
{
    if (!client.arguments().has("host"))
        return client.fail(Error::badInput(Client::tr("apply needs --host. For this computer, give --host local.")));
    if (const MaybeError error = RunWatch::checkReportPath(client.arguments().value("report")))
        return client.fail(*error);
    if (const MaybeError error = client.reviewProfile())
        return client.fail(*error);
    return RunWatch(client).showAndStart();
}

int cloneCommand(Client& client)
{
    const Arguments& arguments = client.arguments();
    const Result<QList<int>> chips = parseChips(arguments.value("chips"));
    const Result<QStringList> keys =
        arguments.has("ssh-key") ? loadPublicKeys(arguments.value("ssh-key")) : QStringList();
    if (!chips || !keys)
        return client.fail(chips ? keys.error() : chips.error());
    if (const MaybeError error = RunWatch::checkReportPath(arguments.value("report")))
        return client.fail(*error);
    if (const MaybeError error = client.connect())
        return client.fail(*error);
    CloneRequest request{arguments.operand(),
                         arguments.value("user"),
                         arguments.operand(2),
                         arguments.value(arguments.has("to-user") ? "to-user" : "user"),
                         {},
                         *chips,
                         arguments.value("chip-count").toInt()};
    // "all" is read as no chips.
    for (const Chip& chip :
         arguments.has("chips") && chips->isEmpty() ? client.session().facts().npu.chips : QList<Chip>())
        request.chips << chip.index;
    if (arguments.has("ssh-key"))
        request.account = {!request.user.isEmpty() && !client.session().facts().accounts.contains(request.user), *keys};
    request.account.tunnels = arguments.has("tunnels");
    client.session().reviewClone(request);
    if (const MaybeError error = client.await(&Session::reviewed))
        return client.fail(*error);
    return RunWatch(client).showAndStart();
}

} // namespace ascend::cli
