// Packs and unpacks the assistant's own archives. It is a program of its own because some
// distributions have KArchive for Qt 5 only, so this file must suit both Qt versions.

#include "bundles.h"
#include "forwardreader.h"

#include <KCompressionDevice>
#include <KTar>

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <sys/stat.h>
#include <system_error>

namespace fs = std::filesystem;

namespace {

constexpr qint64 ChunkBytes = 1 << 20;
constexpr int DiskFullStatus = 3;

bool meansFullDisk(int errorNumber)
{
    return errorNumber == ENOSPC || errorNumber == EDQUOT;
}

[[noreturn]] void fail(const QString &path, const QString &reason)
{
    // KArchive's own reason for this is "Unknown error".
    if (const int number = errno; meansFullDisk(number))
        throw std::system_error(number, std::generic_category(), path.toStdString());
    throw std::runtime_error(QString(path + ": " + reason).toStdString());
}

QString toQString(const fs::path &path)
{
    return QFile::decodeName(path.c_str());
}

fs::path toPath(const QString &path)
{
    return QFile::encodeName(path).toStdString();
}

// KArchive's own addLocalDirectory() leaves out links whose target does not exist yet.
void pack(KTar &tar, const fs::path &folder)
{
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(folder)) {
        const QString name = toQString(entry.path().lexically_relative(folder));
        const auto mode = mode_t(entry.symlink_status().permissions());
        bool written = false;
        if (entry.is_symlink())
            written = tar.writeSymLink(name, toQString(fs::read_symlink(entry)));
        else if (entry.is_directory())
            written = tar.writeDir(name, {}, {}, S_IFDIR | mode);
        else
            written = tar.addLocalFile(toQString(entry.path()), name);
        if (!written)
            fail(name, tar.errorString());
    }
}

struct Member
{
    const KArchiveEntry *entry;
    QString path;
};

// Creates the folders, and lists what goes into them.
void collect(const KArchiveDirectory *directory, const QString &folder, QList<Member> &files,
             QList<Member> &links)
{
    fs::create_directories(toPath(folder));
    for (const QString &name : directory->entries()) {
        if (name == ".." || name.contains(u'/'))
            fail(name, "the entry would leave its folder");
        const Member member{directory->entry(name), folder + u'/' + name};
        if (!member.entry->symLinkTarget().isEmpty())
            links.append(member);
        else if (member.entry->isDirectory())
            collect(static_cast<const KArchiveDirectory *>(member.entry), member.path, files,
                    links);
        else
            files.append(member);
    }
}

const KArchiveFile *fileOf(const Member &member)
{
    return static_cast<const KArchiveFile *>(member.entry);
}

void unpackFile(const Member &member)
{
    const std::unique_ptr<QIODevice> contents(fileOf(member)->createDevice());
    QFile file(member.path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail(member.path, file.errorString());
    for (qint64 left = fileOf(member)->size(); left > 0;) {
        const QByteArray chunk = contents->read(std::min(left, ChunkBytes));
        if (chunk.isEmpty())
            fail(member.path, "the archive ends too early");
        if (file.write(chunk) != chunk.size())
            fail(member.path, file.errorString());
        left -= chunk.size();
    }
    // Python's compiled files are valid only with their source's time.
    file.setFileTime(member.entry->date(), QFileDevice::FileModificationTime);
    ::fchmod(file.handle(), member.entry->permissions() & ACCESSPERMS);
}

// KArchive's own copyTo() drops permissions and times.
void unpack(const KTar &tar, const QString &folder)
{
    QList<Member> files;
    QList<Member> links;
    collect(tar.directory(), folder, files, links);
    // A compressed stream can only seek backwards by starting again.
    std::sort(files.begin(), files.end(), [](const Member &a, const Member &b) {
        return fileOf(a)->position() < fileOf(b)->position();
    });
    std::for_each(files.cbegin(), files.cend(), unpackFile);
    // Last, so that nothing is written through one.
    for (const Member &link : std::as_const(links))
        fs::create_symlink(toPath(link.entry->symLinkTarget()), toPath(link.path));
}

void finish(KTar &tar, KCompressionDevice &stream, const QString &archive)
{
    const bool closed = tar.close();
    stream.close();
    if (!closed || stream.error() != QFileDevice::NoError)
        fail(archive, "it could not be written in full");
}

void create(const QString &archive, const QString &folder)
{
    KCompressionDevice stream(archive, KCompressionDevice::Zstd);
    KTar tar(&stream);
    if (!tar.open(QIODevice::WriteOnly))
        fail(archive, tar.errorString());
    pack(tar, toPath(folder));
    finish(tar, stream, archive);
}

void extract(const QString &archive, const QString &folder)
{
    KCompressionDevice stream(archive, KCompressionDevice::Zstd);
    ForwardReader reader(stream);
    if (!reader.isOpen())
        fail(archive, stream.errorString());
    KTar tar(&reader);
    if (!tar.open(QIODevice::ReadOnly))
        fail(archive, tar.errorString());
    unpack(tar, folder);
    finish(tar, stream, archive);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString command = arguments.value(1);
    try {
        if (arguments.size() == 4 && command == "create") {
            create(arguments[2], arguments[3]);
        } else if (arguments.size() == 4 && command == "extract") {
            extract(arguments[2], arguments[3]);
        } else if (arguments.size() == 3 && command == "pack-bundle") {
            packBundle(arguments[2] == "zip");
        } else if (arguments.size() > 2 && command == "read-bundle") {
            readBundle(arguments.mid(2));
        } else {
            qCritical("usage: rocm-assistant-archiver create|extract ARCHIVE FOLDER\n"
                      "       rocm-assistant-archiver pack-bundle zip|tar.gz < FILES > ARCHIVE\n"
                      "       rocm-assistant-archiver read-bundle NAME... < ARCHIVE > FILES");
            return 2;
        }
    } catch (const std::exception &error) {
        // The parent reads this line, so Qt's logging must not restyle or divert it.
        std::fprintf(stderr, "rocm-assistant: %s\n", error.what());
        const auto *failedCall = dynamic_cast<const std::system_error *>(&error);
        return failedCall && meansFullDisk(failedCall->code().value()) ? DiskFullStatus : 1;
    }
    return 0;
}
