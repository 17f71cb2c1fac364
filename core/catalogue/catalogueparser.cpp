#include "catalogueparser.h"

#include "core/base/fields.h"
#include "core/base/lists.h"
#include "core/model/targetname.h"

#include <QRegularExpression>

namespace {

// Whatever ends up as an argument of pip or a package manager must not be able to pass for an
// option, since a catalogue can come from anywhere.
constexpr char NamePattern[] = "[A-Za-z0-9][A-Za-z0-9._+-]*";
constexpr char RequirementPattern[] = R"([A-Za-z0-9][A-Za-z0-9._+*,=<>!~\[\]{}-]*)";
constexpr char PackagePattern[] = R"([A-Za-z0-9][A-Za-z0-9._+-]*(\{target\})?)";
constexpr char FolderPattern[] = "[A-Za-z0-9_]+(/[A-Za-z0-9_]+)*";

class Parser
{
public:
    explicit Parser(const TomlDocument &document)
        : m_root(document)
    {
    }

    Result<Catalogue> parse();

private:
    QList<Fields> entries(const QString &key) const;
    QStringList targets(const Fields &fields, const QString &key) const;
    QString target(const Fields &fields, const QString &key) const;
    QStringList components(const Fields &fields, const QString &key) const;
    QString distribution(const Fields &fields) const;
    Sizes sizes(const Fields &fields) const;

    void readTargets();
    void readOverrides();
    void readDistributions();
    void readComponents();
    void readStacks();
    void readStackTargets(const Fields &fields, Stack &stack) const;
    void readOffers();
    void readFindings();
    Condition readCondition(const Fields &fields) const;

    Fields m_root;
    Catalogue m_catalogue;
    QList<Sizes> m_sizes;
};

QString name(const Fields &fields, const QString &key)
{
    return fields.matching(key, NamePattern, Text::tr("a name without spaces"));
}

QString requiredName(const Fields &fields, const QString &key, const QStringList &taken = {})
{
    if (taken.contains(fields.requiredString(key)))
        fields.reject(key, Text::tr("an earlier entry has the same one."));
    return name(fields, key);
}

QString address(const Fields &fields, const QString &key)
{
    return fields.matching(key, R"(https://[!-~]+)", Text::tr("an https:// address"));
}

QString image(const Fields &fields)
{
    return fields.matching("image", "[a-z0-9][A-Za-z0-9._/:@-]*", Text::tr("an image name"));
}

QStringList words(const Fields &fields, const QString &key, const QString &pattern)
{
    const QRegularExpression expression(QRegularExpression::anchoredPattern(pattern));
    const QStringList values = fields.strings(key);
    for (const QString &value : values) {
        if (!expression.match(value).hasMatch())
            fields.reject(key, Text::tr("“%1” is not allowed here.").arg(value));
    }
    return values;
}

Finding readFinding(const Fields &fields)
{
    return {.id = requiredName(fields, "id"),
            .severity = fields.choice<Severity>("severity"),
            .title = Text::fromData(fields.requiredString("title")),
            .remedy = Text::fromData(fields.requiredString("remedy")),
            .command = fields.string("command"),
            .evidence = {}};
}

Sizes readSizes(const Fields &fields)
{
    Sizes sizes{.id = requiredName(fields, "id"),
                .downloadMb = fields.integer("download_mb"),
                .diskMb = fields.integer("disk_mb"),
                .memoryMb = fields.integer("memory_mb"),
                .deviceDownloadMb = {}};
    const Fields devices = fields.table("device_download_mb");
    for (const QString &target : devices.keys())
        sizes.deviceDownloadMb.insert(target, devices.integer(target).value_or(0));
    return sizes;
}

void readStackRoute(const Fields &fields, Stack &stack)
{
    stack.index = address(fields, "index");
    stack.localVersion = name(fields, "local_version");
    stack.hasDeviceExtras = fields.flag("device_extras");
    stack.stepsDownTo = fields.string("steps_down_to");
    stack.packages = words(fields, "packages", PackagePattern);
    stack.repository = name(fields, "repository");
    stack.installer = name(fields, "installer");
    stack.root = fields.matching("root", "/opt/rocm[a-z0-9.-]*(/[a-z0-9][a-z0-9.-]*)*",
                                 Text::tr("a folder under /opt/rocm"));
    stack.recipes = name(fields, "recipes");
    stack.buildsOnInstalledRocm = fields.flag("on_installed_rocm");
    stack.image = image(fields);

    constexpr std::array KeyOfRoute{"index", "distribution", "recipes", "image"};
    fields.requiredString(QString::fromLatin1(KeyOfRoute.at(size_t(stack.route))));
    if ((stack.route == Route::Wheels || stack.route == Route::Source)
        && stack.python.minorVersions().isEmpty())
        fields.reject("python", Text::tr(R"(it must be a range such as ">=3.10 <3.15".)"));
}

Result<Catalogue> Parser::parse()
{
    m_root.expectSchema();
    m_catalogue.date = QDate::fromString(m_root.requiredString("date"), Qt::ISODate);
    if (!m_catalogue.date.isValid())
        m_root.reject("date", Text::tr("it must be a date such as 2026-12-25."));
    readTargets();
    readOverrides();
    readDistributions();
    readComponents();
    readStacks();
    readOffers();
    readFindings();
    RETURN_ON_ERROR(m_root.finish());
    return m_catalogue;
}

QList<Fields> Parser::entries(const QString &key) const
{
    const QList<Fields> list = m_root.tables(key);
    if (list.isEmpty())
        m_root.reject(key, Text::tr("there is no such entry, so the file is incomplete."));
    for (const Fields &fields : list)
        fields.requiredString("source");
    return list;
}

QStringList Parser::targets(const Fields &fields, const QString &key) const
{
    const QStringList names = fields.strings(key);
    fields.expectAmong(key, names, m_catalogue.targetNames());
    return names;
}

QString Parser::target(const Fields &fields, const QString &key) const
{
    const QString value = fields.requiredString(key);
    fields.expectAmong(key, {value}, m_catalogue.targetNames());
    return value;
}

QStringList Parser::components(const Fields &fields, const QString &key) const
{
    const QStringList ids = fields.strings(key);
    fields.expectAmong(key, ids, mapped(m_catalogue.components, &Component::id));
    return ids;
}

QString Parser::distribution(const Fields &fields) const
{
    const QString id = fields.string("distribution");
    if (!id.isEmpty()) {
        fields.expectAmong("distribution", {id},
                           mapped(m_catalogue.distributions, &DistributionFamily::id));
    }
    return id;
}

Sizes Parser::sizes(const Fields &fields) const
{
    const QString id = fields.string("sizes");
    if (!id.isEmpty())
        fields.expectAmong("sizes", {id}, mapped(m_sizes, &Sizes::id));
    const Sizes *found = findBy(m_sizes, &Sizes::id, id);
    return found ? *found : Sizes();
}

void Parser::readTargets()
{
    for (const Fields &fields : entries("target")) {
        m_catalogue.targets.append(
            {.name = requiredName(fields, "name", m_catalogue.targetNames()),
             .codename = fields.requiredString("codename"),
             .kind = fields.choice<GpuKind>("kind"),
             .products = fields.strings("products"),
             .pciIds = fields.integers("pci_ids"),
             .apuPciIds = fields.integers("apu_pci_ids"),
             .gcVersions = fields.strings("gc"),
             .firstKernel = leadingVersion(fields.string("first_kernel")),
             .needsAtomics = fields.flag("needs_atomics"),
             .atomicsWaivedByFirmware = fields.integer("atomics_waived_by_firmware")});
        if (!kfdNumberOf(m_catalogue.targets.last().name))
            fields.reject("name", Text::tr("it must be a target such as gfx1012."));
    }
    for (const Fields &fields : entries("misreport")) {
        m_catalogue.misreports.append({.reported = fields.integer("reported").value_or(0),
                                       .pciIds = fields.integers("pci_ids"),
                                       .gcVersion = fields.string("gc"),
                                       .target = target(fields, "target")});
    }
    for (const Fields &fields : entries("vendor"))
        m_catalogue.vendors[fields.integer("pci_id").value_or(0)] = fields.requiredString("name");
}

void Parser::readOverrides()
{
    for (const Fields &fields : entries("override")) {
        m_catalogue.overrides.append(
            {.targets = targets(fields, "targets"),
             .posesAs = target(fields, "poses_as"),
             .verdict = fields.choice<OverrideVerdict>("verdict"),
             .evidence = fields.choice<Evidence>("evidence", Evidence::Untested)});
    }
}

void Parser::readDistributions()
{
    for (const Fields &fields : entries("distribution")) {
        m_catalogue.distributions.append(
            {.id = requiredName(fields, "id"),
             .aliases = fields.strings("aliases"),
             .packageManager = fields.choice<PackageManager>("package_manager"),
             .releases = fields.stringMap("releases"),
             .image = image(fields)});
    }
}

void Parser::readComponents()
{
    const QList<Fields> list = entries("component");
    for (const Fields &fields : list) {
        m_catalogue.components.append(
            {.id = requiredName(fields, "id", mapped(m_catalogue.components, &Component::id)),
             .name = Text::fromData(fields.requiredString("name")),
             .needs = {},
             .isDefault = fields.flag("is_default"),
             .isBuildOption = fields.flag("is_build_option")});
    }
    for (qsizetype i = 0; i < list.size(); ++i)
        m_catalogue.components[i].needs = components(list[i], "needs");
}

void Parser::readStacks()
{
    m_sizes = mapped(entries("sizes"), readSizes);
    const QList<Fields> list = entries("stack");
    for (const Fields &fields : list) {
        Stack stack;
        stack.id = requiredName(fields, "id", mapped(m_catalogue.stacks, &Stack::id));
        stack.name = Text::fromData(fields.requiredString("name"));
        stack.route = fields.choice<Route>("route");
        stack.rocm = requiredName(fields, "rocm");
        stack.isPreview = fields.flag("preview");
        stack.provides = components(fields, "provides");
        stack.python = fields.range("python");
        stack.glibc = fields.range("glibc");
        stack.distribution = distribution(fields);
        stack.distributionVersion = name(fields, "distribution_version");
        for (const Fields &release : fields.tables("releases")) {
            stack.releases.append({requiredName(release, "torch"), name(release, "torchvision"),
                                   name(release, "torchaudio"),
                                   release.range("python").intersected(stack.python)});
        }
        stack.sizes = sizes(fields);
        readStackTargets(fields, stack);
        readStackRoute(fields, stack);
        m_catalogue.stacks.append(stack);
    }
    // Only a later stack can be stepped down to, which also rules out a loop.
    for (qsizetype i = 0; i < list.size(); ++i) {
        if (const QString lower = m_catalogue.stacks[i].stepsDownTo; !lower.isEmpty()) {
            list[i].expectAmong("steps_down_to", {lower},
                                mapped(m_catalogue.stacks.mid(i + 1), &Stack::id));
        }
    }
}

void Parser::readStackTargets(const Fields &fields, Stack &stack) const
{
    const Fields byEvidence = fields.table("targets");
    for (const QString &level : allIds<Evidence>()) {
        for (const QString &name : targets(byEvidence, level))
            stack.targets.insert(name, *fromId<Evidence>(level));
    }
    stack.brokenTargets = targets(fields, "broken_targets");
    stack.wslTargets = targets(fields, "wsl_targets");
    stack.takesNewerTargets = fields.flag("takes_newer_targets");
}

void Parser::readOffers()
{
    for (const Fields &fields : entries("offer")) {
        const Offer offer{.component = fields.requiredString("component"),
                          .stacks = fields.strings("stacks"),
                          .route = fields.contains("route")
                                       ? std::optional(fields.choice<Route>("route"))
                                       : std::nullopt,
                          .targets = targets(fields, "targets"),
                          .python = fields.range("python"),
                          .index = address(fields, "index"),
                          .stackIndex = fields.matching("stack_index", "only|extra",
                                                        Text::tr("“only” or “extra”")),
                          .requirements = words(fields, "requirements", RequirementPattern),
                          .afterwards = words(fields, "afterwards", NamePattern),
                          .libraryFolders = words(fields, "library_folders", FolderPattern),
                          .environment = fields.environment("environment"),
                          .packages = words(fields, "packages", PackagePattern),
                          .sizes = sizes(fields)};
        fields.expectAmong("component", {offer.component},
                           mapped(m_catalogue.components, &Component::id));
        fields.expectAmong("stacks", offer.stacks, mapped(m_catalogue.stacks, &Stack::id));
        m_catalogue.offers.append(offer);
    }
}

void Parser::readFindings()
{
    for (const Fields &fields : entries("finding")) {
        const QString key = requiredName(fields, "key", m_catalogue.findings.keys());
        m_catalogue.findings.insert(key, readFinding(fields));
    }
    for (const Fields &fields : entries("rule")) {
        Rule rule{.finding = readFinding(fields),
                  .when = readCondition(fields.table("when")),
                  .unless = {},
                  .rulesOut = fields.flag("rules_out"),
                  .environment = fields.environment("environment")};
        for (const Fields &exception : fields.tables("unless"))
            rule.unless.append(readCondition(exception));
        if (fields.flag("unverified")
            && (rule.rulesOut || rule.finding.severity == Severity::Error)) {
            fields.reject("unverified", Text::tr("an unverified rule may warn, but not block."));
        }
        m_catalogue.rules.append(rule);
    }
}

Condition Parser::readCondition(const Fields &fields) const
{
    const QStringList routes = fields.strings("routes");
    fields.expectAmong("routes", routes, allIds<Route>());
    return {.targets = targets(fields, "targets"),
            .installedTargets = targets(fields, "installed_targets"),
            .kind = fields.contains("kind") ? std::optional(fields.choice<GpuKind>("kind"))
                                            : std::nullopt,
            .kernel = fields.range("kernel"),
            .kernelFlavour = fields.string("kernel_flavour"),
            .distribution = distribution(fields),
            .kfdProperty = fields.string("kfd_property"),
            .mesFirmware = fields.integers("mes_firmware"),
            .glibc = fields.range("glibc"),
            .cpuLacks = fields.strings("cpu_lacks"),
            .rocm = fields.range("rocm"),
            .routes = mapped(routes, [](const QString &id) {
                return fromId<Route>(id).value_or(Route::Wheels);
            })};
}

} // namespace

Result<Catalogue> parseCatalogue(const QString &text, const QString &fileName)
{
    const Result<TomlDocument> document = parseToml(text, fileName);
    RETURN_ON_ERROR(document);
    return Parser(*document).parse();
}
