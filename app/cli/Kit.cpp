#include "Client.h"
#include "Commands.h"

#include <QJsonArray>

namespace ascend::cli {

int kitCommand(Client& client)
{
    const QString folder = client.arguments().value("output");
    if (folder.isEmpty())
        return client.fail(Error::badInput(Client::tr("kit needs a folder: -o FOLDER.")));
    const Result<Profile> profile = loadProfile(client.arguments().operand(), client.session().matrix());
    if (const MaybeError error = profile ? client.chooseHost() : profile.error())
        return client.fail(*error);

    QStringList gaps;
    const MaybeError error = client.await([&](QObject* owner, const auto& finish) {
        client.session().makeKit({*profile, folder}, {}, owner, [&, owner, finish](KitMaker& maker) {
            QObject::connect(&maker, &KitMaker::output, owner, client.json() ? writeError : writeOut);
            QObject::connect(&maker, &KitMaker::finished, owner,
                             [&, finish](const MaybeError& failure, const QStringList& left) {
                                 gaps = left;
                                 finish(failure);
                             });
        });
    });
    if (error)
        return client.fail(*error);
    client.tell('\n' + Client::tr("The kit is in %1.").arg(folder) + ' ' + kitInstructions());
    if (!gaps.isEmpty())
        client.tell('\n' + KitMaker::tr("The kit does not include:") + "\n- " + gaps.join("\n- "));
    if (client.json())
        printJson({{"format", 1}, {"folder", folder}, {"not_held", QJsonArray::fromStringList(gaps)}, {"status", 0}});
    return ExitDone;
}

} // namespace ascend::cli
