#pragma once

#include "core/Error.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace ascend::cli {

class Client;

/// One of the program's commands.
struct CommandInfo {
    enum class Operand { None, Optional, Required };

    QString name;
    QString summary;
    Operand need = Operand::None;
    QString operand;     ///< Its name in the usage line.
    QStringList options; ///< Beyond those that every command takes.
    int (*run)(Client&) = nullptr;
};

/// The command line, checked against the command that it names.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// Reads all that it can even when it fails, so that the error can honour --json and --language.
    explicit Arguments(const QStringList& words);

    [[nodiscard]] MaybeError check() const;
    [[nodiscard]] std::optional<CommandInfo> command() const;
    [[nodiscard]] QString help() const;

    [[nodiscard]] bool has(const QString& option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString value(const QString& option) const { return m_parser.value(option); }
    [[nodiscard]] QString operand(int number = 1) const { return m_parser.positionalArguments().value(number); }
    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments().mid(1); }
    [[nodiscard]] QStringList consents() const;

private:
    static QList<QCommandLineOption> allOptions();
    static QList<CommandInfo> allCommands();
    [[nodiscard]] MaybeError checkOptions(const CommandInfo& command) const;
    [[nodiscard]] MaybeError checkValues() const;

    QCommandLineParser m_parser;
    bool m_parsed = false;
};

} // namespace ascend::cli
