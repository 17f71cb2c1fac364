#include "files.h"

#include "diskspace.h"
#include "nativepath.h"
#include "words.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

#include <cerrno>
#include <filesystem>

namespace fs = std::filesystem;

Error fileError(const QString &path, int errorNumber)
{
    const bool full = errorNumber == ENOSPC || errorNumber == EDQUOT;
    return {full ? QString("disk-full") : QString("file-error"),
            Text::tr("Cannot write %1: %2.").arg(path, qt_error_string(errorNumber))};
}

// Qt's reason often does not say that the disk is full.
Error fileError(const QString &path, const QString &reason)
{
    if (isDiskFull(path))
        return fileError(path, ENOSPC);
    return {"file-error", Text::tr("Cannot write %1: %2.").arg(path, reason)};
}

Error readError(const QString &path, const QString &reason)
{
    return {"bad-input", Text::tr("Cannot read %1: %2.").arg(path, reason)};
}

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    if (QFileInfo(path).isDir())
        return badInput(Text::tr("%1 is a folder, not a file.").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(readError(file.fileName(), file.errorString()));
    QByteArray contents;
    for (QByteArray chunk; !(chunk = file.read(64 << 10)).isEmpty();) {
        contents += chunk;
        if (contents.size() > maxBytes) {
            return badInput(
                Text::tr("%1 is larger than the limit of %2 KiB.").arg(path, maxBytes >> 10));
        }
    }
    if (file.error() != QFile::NoError)
        return failure(readError(file.fileName(), file.errorString()));
    return contents;
}

Result<QString> readTextFile(const QString &path, qint64 maxBytes)
{
    return readFile(path, maxBytes).map(decodeText);
}

QString decodeText(const QByteArray &bytes)
{
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    QString text = wellFormed(decode(bytes));
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

Result<> writeFile(const QString &path, const QByteArray &contents)
{
    RETURN_ON_ERROR(makeFolder(QFileInfo(path).path()));
    QSaveFile file(path);
    errno = 0;
    // Unbuffered, because commit() overlooks a failure to write what is still buffered.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
        && file.write(contents) == contents.size() && file.commit()) {
        return {};
    }
    return failure(errno == ENOSPC || errno == EDQUOT ? fileError(path, errno)
                                                      : fileError(path, file.errorString()));
}

Result<> renameFile(const QString &from, const QString &to)
{
    std::error_code error;
    fs::rename(nativePath(from), nativePath(to), error);
    if (error)
        return failure(fileError(to, error.value()));
    return {};
}

Result<> makeFolder(const QString &path)
{
    std::error_code error;
    fs::create_directories(nativePath(path), error);
    if (error)
        return failure(fileError(path, error.value()));
    return {};
}

Result<> removeTree(const QString &path)
{
    std::error_code error;
    fs::remove_all(nativePath(path), error);
    if (error)
        return failure(fileError(path, error.value()));
    return {};
}

Result<> resetFolder(const QString &path)
{
    RETURN_ON_ERROR(removeTree(path));
    return makeFolder(path);
}

Result<QString> setAside(const QString &path)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    RETURN_ON_ERROR(renameFile(path, aside));
    return aside;
}

Result<QString> sha256OfFile(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return failure(readError(file.fileName(), file.errorString()));
    return QString::fromLatin1(hash.result().toHex());
}

QStringList entriesOf(const QString &folder)
{
    return QDir(folder).entryList(
        QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

QString nearestExistingPath(const QString &path)
{
    QFileInfo info(QDir::cleanPath(QDir().absoluteFilePath(path)));
    while (!info.exists() && !info.isRoot())
        info.setFile(info.path());
    return info.filePath();
}

QString absoluteUserPath(const QString &typed)
{
    QString path = typed;
    if (path == "~" || path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    return QDir::cleanPath(QDir().absoluteFilePath(path));
}

QString withTilde(const QString &path)
{
    const QString home = QDir::homePath();
    return path.startsWith(home + u'/') ? u'~' + path.sliced(home.size()) : path;
}

QString lastPart(const QString &path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}
