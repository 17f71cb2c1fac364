#include "diagnosispage.h"

#include "core/base/background.h"
#include "core/base/files.h"
#include "core/diagnose/diagnose.h"
#include "ui/theme/icons.h"
#include "ui/widgets/diagnosisview.h"
#include "ui/widgets/findingcards.h"
#include "ui/widgets/storyview.h"
#include "ui/wizardstate.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QShortcut>

namespace {

QString localFileIn(const QMimeData &data)
{
    return data.urls().value(0).toLocalFile();
}

} // namespace

DiagnosisPage::DiagnosisPage(WizardState &wizard)
    : Page(wizard)
    , m_invitation(new Card(themedIcon("diagnose", Tone::Accent)))
    , m_isThisMachine(new QCheckBox(tr("Use information about this &machine")))
    , m_view(new DiagnosisView(DiagnosisView::Fixes::OfTheDriver))
    , m_story(new Column)
{
    setHeading(tr("Explain a log"),
               tr("The log is analysed on this machine, and nothing is uploaded."));
    m_invitation->add(
        makeLabel(tr("Paste an error, or drop a log or a support bundle on this window."),
                  TextStyle::Strong));
    m_invitation->add(
        makeLabel(tr("It can come from a build, pip, apt, the kernel, PyTorch, Ollama or "
                     "llama.cpp. Include the whole output, not just the last line."),
                  TextStyle::Quiet));
    m_isThisMachine->setChecked(true);
    m_isThisMachine->setToolTip(tr("Turn this off for somebody else's log."));
    m_isThisMachine->hide();
    addToBody(m_invitation);
    addToBody(m_view);
    addToBody(m_story);
    addToBody(m_isThisMachine);
    addBackButton();
    addButton(tr("&Open a log…"), [this] { chooseFile(); });
    addPrimaryButton(tr("&Paste"), [this] { paste(); });

    new QShortcut(QKeySequence::Paste, this, [this] { paste(); });
    connect(m_view, &DiagnosisView::bundleRequested, this, &Page::bundleRequested);
    connect(m_view, &DiagnosisView::fixChosen, this,
            [this](const Fix &fix) { review(Goal::ChangeSystem{{fix.change}}); });
    connect(m_isThisMachine, &QCheckBox::toggled, this, [this] {
        m_machineIsAssumed = false;
        diagnose();
    });
    connect(&wizard, &WizardState::machineChanged, this, &DiagnosisPage::diagnose);
}

// Not a link dragged from a browser, which offers its address as text.
bool DiagnosisPage::canExplain(const QMimeData &data)
{
    return data.hasUrls() ? !localFileIn(data).isEmpty() : data.hasText();
}

void DiagnosisPage::explain(const QMimeData &data)
{
    if (const QString path = localFileIn(data); !path.isEmpty())
        return explainFile(path);
    m_path.clear();
    m_pasted = data.text();
    diagnose();
}

QStringList DiagnosisPage::bundleAttachments() const
{
    if (!m_story->isEmpty())
        return {};
    if (!m_path.isEmpty())
        return {m_path};
    if (!m_folder)
        m_folder.emplace();
    const QString path = m_folder->filePath("pasted.log");
    const Result<> written = m_folder->isValid()
                                 ? writeFile(path, m_pasted.toUtf8())
                                 : failure(fileError(QDir::tempPath(), m_folder->errorString()));
    if (written)
        return {path};
    showError(window(), written.error());
    return {};
}

void DiagnosisPage::paste()
{
    const QMimeData *data = QApplication::clipboard()->mimeData();
    if (data && (!data->text().trimmed().isEmpty() || !localFileIn(*data).isEmpty()))
        explain(*data);
    else
        setNote(tr("The clipboard holds no text. Copy the error first."));
}

void DiagnosisPage::chooseFile()
{
    auto *dialog = new QFileDialog(this, tr("Choose a log"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &DiagnosisPage::explainFile);
    dialog->open();
}

void DiagnosisPage::explainFile(const QString &path)
{
    m_path = path;
    m_pasted.clear();
    diagnose();
}

// Until the machine has been looked at there is no catalogue; machineChanged() calls again.
void DiagnosisPage::diagnose()
{
    if ((m_path.isEmpty() && m_pasted.isEmpty()) || !wizard().machine())
        return;
    setNote(tr("Reading…"));
    const LogContext context{m_isThisMachine->isChecked() ? wizard().machine() : std::nullopt,
                             m_machineIsAssumed && !wizard().root().isRecording()};
    using Reading = std::variant<Result<Findings>, BundleStory>;
    const auto work = [path = m_path, pasted = m_pasted, catalogue = wizard().catalogue(),
                       context]() -> Reading {
        if (path.isEmpty())
            return diagnoseText(pasted, catalogue, context);
        const Result<std::optional<BundleStory>> story = readStory(path);
        if (!story)
            return Result<Findings>(failure(story.error()));
        return *story ? Reading(**story) : Reading(diagnoseFile(path, catalogue, context));
    };
    inBackground(this, work, [this, request = ++m_request](const Reading &reading) {
        if (request != m_request)
            return;
        m_story->clear();
        if (const auto *story = std::get_if<BundleStory>(&reading))
            showStory(*story);
        else
            showResult(*std::get_if<Result<Findings>>(&reading));
    });
}

void DiagnosisPage::showStory(const BundleStory &story)
{
    setNote({});
    m_invitation->hide();
    m_isThisMachine->hide();
    m_view->setFindings({});
    m_story->add(makeStoryView(story));
    setHeading(tr("What this support bundle shows"), tr("In %1").arg(withTilde(m_path)));
    focusHeading();
}

void DiagnosisPage::showResult(const Result<Findings> &findings)
{
    setNote({});
    m_invitation->setVisible(!findings);
    m_isThisMachine->setVisible(findings.has_value());
    m_view->setFindings(findings.value_or(Findings()));
    if (!findings)
        return setHeading(tr("That log cannot be read"), findings.error().message.translated());
    setHeading(headlineOf(*findings).translated(), m_path.isEmpty()
                                                       ? tr("In the text that you pasted")
                                                       : tr("In %1").arg(withTilde(m_path)));
    if (findings->isEmpty()) {
        auto *card = new Card(iconFor(Severity::Info));
        card->add(makeLabel(adviceWithoutFindings().translated()));
        card->addBeside(
            makeButton(tr("Check the GPU"), [this] { emit pageRequested(PageId::Checks); }));
        m_story->add(card);
    }
    focusHeading();
}
