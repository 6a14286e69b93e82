#include "resolve/LockChoice.h"

#include "core/Version.h"
#include "resolve/ExpandedRecipe.h"

#include <QRegularExpression>

#include <algorithm>

namespace ascend {
namespace {

class LockChooser {
public:
    LockChooser(const Request& request, const Stack& stack, const ExpandedRecipe& recipe, const Lock& lock)
        : m_request(request), m_stack(stack), m_recipe(recipe), m_lock(lock)
    {
        for (const RecipeStep& step : recipe.steps()) {
            if (step.verb == RecipeStep::Verb::Pip)
                m_pipSteps[step.lockKey()] = step;
            if (step.verb == RecipeStep::Verb::Git)
                m_checkouts << step.into + ' ' + step.ref;
        }
        for (const SuppliedFile& file : request.facts.supplied) {
            if (file.name.endsWith(u".whl") || file.name.endsWith(u".tar.gz"))
                m_supplied[packageName(file.name)] << file.name;
        }
    }

    [[nodiscard]] bool hasRecipe() const
    {
        return std::ranges::all_of(m_lock.steps, [&](const QString& key) { return m_pipSteps.contains(key); }) &&
               std::ranges::all_of(m_lock.checkouts, [&](const QString& it) { return m_checkouts.contains(it); });
    }

    /// Why no version of the lock is of use here.
    [[nodiscard]] QString whyUnfit(const QString& glibc) const
    {
        if (!m_request.profile.locked)
            return PlanTexts::tr("The profile says so.");
        if (m_lock.packages.isEmpty())
            return PlanTexts::tr("This framework has no lock file.");
        if (m_stack.python.isEmpty() || compareVersions(m_stack.python, m_lock.pythons.value(0)) < 0)
            return PlanTexts::tr("The lock file is for Python %1.").arg(m_lock.pythons.join(", "));
        if (!glibc.isEmpty() && compareVersions(glibc, m_lock.glibc) < 0)
            return PlanTexts::tr("The lock file needs glibc %1.").arg(m_lock.glibc);
        return {};
    }

    /// Why it cannot be followed as a whole.
    [[nodiscard]] QString whyInexact() const
    {
        if (!hasRecipe() || m_lock.constraints != m_recipe.constraints)
            return PlanTexts::tr("The lock file covers only the default release, variant, extras and torch.");
        if (!m_lock.pythons.contains(m_stack.python))
            return PlanTexts::tr("The lock file is for Python %1.").arg(m_lock.pythons.join(", "));
        for (const LockedPackage& package : m_lock.packages) {
            const QString file = package.fileFor(m_stack.python).name;
            const QStringList supplied = m_supplied.value(package.name);
            if (!file.isEmpty() && !supplied.contains(file) && (m_request.profile.offline() || !supplied.isEmpty()))
                return PlanTexts::tr("The supplied wheels differ from those in the lock file.");
            if (const QString other = m_request.profile.sameVersions.value(package.name);
                !other.isEmpty() && package.step != u"build" && other.section('+', 0, 0) != package.version)
                return PlanTexts::tr("The environment that is cloned has other versions.");
        }
        return {};
    }

    [[nodiscard]] QList<LockedWheel> wheels(const QString& arch) const
    {
        QList<LockedWheel> all;
        for (const LockedPackage& package : m_lock.packages) {
            LockedWheel wheel{{}, package.name, package.version, package.fileFor(m_stack.python)};
            const RecipeStep step = m_pipSteps.value(package.step);
            for (const QString& word : package.files.isEmpty() ? step.words : QStringList()) {
                if (packageName(word) == package.name)
                    wheel = wheelOnOtherIndex(word, step.extraIndex, m_stack.python, arch);
            }
            wheel.step =
                package.step == u"build" ? package.step : QString::number(m_lock.steps.indexOf(package.step) + 1);
            if (!wheel.file.name.isEmpty())
                all << wheel;
        }
        return all;
    }

    /// The clone's versions or else the lock's, without those that the recipe or a supplied file decides.
    [[nodiscard]] TextMap preferred(bool ofLock) const
    {
        static const QRegularExpression plain(R"(\A[\w.-]+==[\w.!]+\z)");
        TextMap versions;
        for (const LockedPackage& package : ofLock ? m_lock.packages : QList<LockedPackage>())
            versions[package.name] = package.version;
        versions.insert(m_request.profile.sameVersions);
        QStringList decided = m_recipe.constraints.filter("==") + m_recipe.pins().keys() + m_supplied.keys();
        for (const RecipeStep& step : m_pipSteps)
            decided += step.words.filter("==");
        for (const QString& requirement : std::as_const(decided))
            versions.remove(packageName(requirement));
        versions.removeIf([&](const TextMap::iterator& pin) { return !(pin.key() + "==" + *pin).contains(plain); });
        return m_request.profile.offline() ? TextMap() : versions;
    }

    [[nodiscard]] QStringList namesOutsideLock() const
    {
        QStringList names;
        for (const RecipeStep& step : m_pipSteps)
            names +=
                m_lock.steps.contains(step.lockKey()) ? QStringList() : step.words + step.editable + step.requirements;
        return names;
    }

    [[nodiscard]] bool hasPipSteps() const { return !m_pipSteps.isEmpty(); }

private:
    const Request& m_request;
    const Stack& m_stack;
    const ExpandedRecipe& m_recipe;
    const Lock& m_lock;
    QMap<QString, RecipeStep> m_pipSteps;
    QStringList m_checkouts;
    QMap<QString, QStringList> m_supplied; ///< Files, by package.
};

} // namespace

Result<LockChoice> chooseLock(const Request& request, const Target& target, const Stack& stack,
                              const ExpandedRecipe& recipe, bool inContainer)
{
    const QString path = request.matrix.lockFiles.value(recipe.framework.id + '-' + target.arch);
    const Result<Lock> lock = path.isEmpty() || !request.installs() ? Lock() : readLock(path);
    const Result<LockedWheel> uv = lock ? uvWheel(request.matrix, target.arch) : lock.error();
    if (!uv)
        return uv.error();
    const LockChooser chooser(request, stack, recipe, *lock);
    if (!chooser.hasPipSteps() || !request.installs())
        return LockChoice();

    LockChoice choice{.direct = chooser.hasRecipe() ? lock->direct : QStringList()};
    const Result<Lock> conda = inContainer ? Lock() : readLock(request.matrix.lockFiles.value("conda-" + target.arch));
    if (!conda)
        return conda.error();
    for (const LockedPackage& package : conda->packages)
        choice.condaFiles += package.step == stack.python ? package.files : QList<LockedFile>();
    const QString unfit = chooser.whyUnfit(inContainer ? QString() : request.facts.glibc);
    const QString inexact = unfit.isEmpty() ? chooser.whyInexact() : unfit;
    const QStringList others = chooser.namesOutsideLock();
    if (!inexact.isEmpty() || !others.isEmpty())
        choice.preferred = chooser.preferred(unfit.isEmpty() && !inexact.isEmpty());
    if (inexact.isEmpty()) {
        choice.steps = lock->steps;
        choice.wheels = chooser.wheels(target.arch);
        choice.basis =
            lock->tried == u"job" ? PlanTexts::tr("Fixed versions, tested on a CPU only.")
            : lock->tried == u"import"
                ? PlanTexts::tr("Fixed versions, installed and imported on %1. The test job has not been run.")
                      .arg(target.arch)
                : PlanTexts::tr("Fixed versions, resolved for %1 but never run.").arg(target.arch);
        if (!others.isEmpty())
            choice.note =
                PlanTexts::tr("Not locked: %1. These get the newest versions that fit.").arg(others.join(", "));
    } else if (choice.preferred.isEmpty()) {
        choice.note =
            PlanTexts::tr("This install is not locked, and gets the newest versions that fit. %1").arg(inexact);
    } else if (!request.profile.sameVersions.isEmpty()) {
        choice.note =
            PlanTexts::tr("This install is not locked. It takes the versions of the environment that is cloned.");
    } else {
        choice.note =
            PlanTexts::tr("This install is not locked, but takes the lock file's versions as far as they fit. %1")
                .arg(inexact);
    }
    if (inexact.isEmpty() || request.facts.tunnel)
        choice.wheels << *uv;
    return choice;
}

Result<LockedWheel> uvWheel(const Matrix& matrix, const QString& arch)
{
    const Result<Lock> lock = readLock(matrix.lockFiles.value("uv-" + arch));
    if (!lock)
        return lock.error();
    const LockedPackage uv = lock->packages.value(0);
    return LockedWheel{"uv", "uv", uv.version, uv.files.value(0)};
}

QString LockChoice::condaList() const
{
    QStringList lines;
    for (const LockedFile& file : condaFiles)
        lines << QStringList{file.name.section('/', -1), file.sha256, QString::number(file.bytes), file.name}.join(' ');
    return lines.join('\n');
}

LockedWheel wheelOnOtherIndex(const QString& pin, const QString& index, const QString& python, const QString& arch)
{
    const QString name = packageName(pin);
    const QString version = pin.section("==", 1);
    const QString tag = "cp" + QString(python).remove('.');
    // As pip does, it takes a build such as +cpu for a pin that names none.
    const QString pattern = QString(name).replace('-', '_') + '-' + version + (version.contains('+') ? "" : "(+cpu)?") +
                            "-(" + tag + '-' + tag + "|py3-none)-(any|(many)?linux[0-9a-z_.]*" + arch + ").whl";
    return {{}, name, version, {pattern}, index};
}

} // namespace ascend
