#include "Commands.h"
#include "RunWatch.h"

namespace ascend::cli {

int attachCommand(Client& client)
{
    if (const MaybeError error = RunWatch::checkReportPath(client.arguments().value("report")))
        return client.fail(*error);
    if (const MaybeError error = client.connect())
        return client.fail(*error);
    return RunWatch(client).attach();
}

} // namespace ascend::cli
