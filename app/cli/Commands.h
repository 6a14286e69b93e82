#pragma once

namespace ascend::cli {

class Client;

// Each returns the program's exit status.
int detectCommand(Client& client);
int planCommand(Client& client);
int exportCommand(Client& client);
int kitCommand(Client& client);
int applyCommand(Client& client);
int attachCommand(Client& client);
int verifyCommand(Client& client);
int doctorCommand(Client& client);
int listCommand(Client& client);
int removeCommand(Client& client);
int rollbackCommand(Client& client);
int cloneCommand(Client& client);
int handoverCommand(Client& client);
int offboardCommand(Client& client);
int addPeopleCommand(Client& client);
int upgradeCommand(Client& client);
int cleanCommand(Client& client);
int reportCommand(Client& client);
int bundleCommand(Client& client);

} // namespace ascend::cli
