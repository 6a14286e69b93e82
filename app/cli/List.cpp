#include "Client.h"
#include "Commands.h"
#include "report/ServerTables.h"

namespace ascend::cli {

int listCommand(Client& client)
{
    if (const MaybeError error = client.connectAndLookWithSudo())
        return client.fail(*error);
    const HostFacts& facts = client.session().facts();
    const Matrix& matrix = client.session().matrix();
    const QString user = client.arguments().value("user");
    if (client.json()) {
        printJson(serverJson(facts, matrix, user));
    } else {
        const TextTable people = peopleTable(facts, matrix, true, user);
        if (user.isEmpty() && !facts.npu.chips.isEmpty())
            printOut(formatTable(chipTable(facts)).trimmed() + "\n\n");
        printOut(people.size() == 1 ? Client::tr("Ascend Setup has made no environment here.") : formatTable(people));
        for (const Attention& item : needsAttention(facts))
            printOut('\n' + item.title + "\n  " + item.text);
    }
    for (const QString& note : notesOnUnseen(facts))
        printError(note);
    if (!client.json() && !facts.docker.isEmpty() && !facts.containersSeen && facts.rootAccess == RootAccess::Sudo)
        printError(Client::tr("To see them, add --sudo-password-stdin."));
    return ExitDone;
}

} // namespace ascend::cli
