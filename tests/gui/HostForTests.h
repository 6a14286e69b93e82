#pragma once

#include "host/Connection.h"

#include <QJsonObject>

namespace ascend {

/// The test host of tests/host, from start() to the end of this object. The product's ssh is pointed at it.
class HostForTests {
public:
    static constexpr int cannotRunHere = 77;

    ~HostForTests();

    Reply start(const QStringList& options = {});
    /// An operation of testhost.py on this host.
    [[nodiscard]] Reply act(const QString& operation, const QStringList& words = {}) const;
    [[nodiscard]] QString adminPassword() const { return m_host["passwords"]["admin"].toString(); }
    [[nodiscard]] QString sshConfig() const { return m_host["ssh_config"].toString(); }
    /// An ssh configuration that begins with this block, for a computer that has only this private key.
    [[nodiscard]] QByteArray personsSshConfig(const QString& block, const QString& keyFile) const;
    /// Makes the product expect the stand-ins' checksums.
    static bool writeChecksums(const QString& configHome);

private:
    QJsonObject m_host;
};

Reply runToEnd(const QString& program, const QStringList& arguments, const QByteArray& input = {});
/// Makes a pair of keys, and returns the public one.
QString makeSshKey(const QString& file);

} // namespace ascend

/// Skips the test where no test host can run. A macro, since Qt's own return from the calling function.
#define START_HOST(host, ...)                                                                                          \
    do {                                                                                                               \
        const Reply started = (host).start({__VA_ARGS__});                                                             \
        if (started.status == HostForTests::cannotRunHere)                                                             \
            QSKIP(qPrintable("No test host can run here: " + started.errors));                                         \
        QVERIFY2(started.status == 0, qPrintable(started.errors));                                                     \
    } while (false)
