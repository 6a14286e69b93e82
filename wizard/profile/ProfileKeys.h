#pragma once

#include "profile/Profile.h"

#include <variant>

namespace ascend {

/// Whether root acts on a key's value in a profile that another user may have written.
enum class Trust {
    Never,
    OnHost, ///< Only for the manual method, whose recipe runs as that user. Root builds a container.
    Always,
};

/// What a text must look like. An empty text is always allowed.
struct TextRule {
    const char* pattern = nullptr;
    const char* advice = nullptr; ///< To be translated in the context "Profile".
};

/// One key of a profile, bound to its member of one Profile.
struct ProfileKey {
    using Member = std::variant<QString*, bool*, int*, QStringList*, QMap<QString, QString>*, std::optional<bool>*,
                                std::optional<QStringList>*, QList<int>*, Method*>;

    QString path; ///< As in the file, such as "container.name".
    Member member;
    Trust trust = Trust::Never;
    TextRule rule;             ///< For a text, or for each text of a list or a map.
    QStringList words;         ///< The valid ones, if it is one of a few.
    std::pair<int, int> range; ///< Of a number.
    QString (*normalise)(const QString&) = nullptr;
    bool hasOwnReader = false; ///< ReadProfile.cpp reads it, since it needs the matrix or takes several forms.
    bool isStored = true;      ///< In the environment's entry. False for what concerns only one run.
    bool remakesContainer = false;
};

/// Every key, in the order in which a profile is written. This is the only list of them.
QList<ProfileKey> keysOf(Profile& profile);

/// The profile, with each key that passes the test at its default.
Profile withDefaults(Profile profile, const std::function<bool(const ProfileKey&)>& isReset);

} // namespace ascend
