#include "filecopy.h"

#include "files.h"
#include "nativepath.h"

#include <QFileInfo>
#include <QUuid>

#include <array>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace fs = std::filesystem;

namespace {

// Synced, because the original may be deleted next.
std::error_code copyWithTime(const fs::path &from, const fs::path &to)
{
    struct stat original = {};
    if (::lstat(from.c_str(), &original) != 0)
        return {errno, std::generic_category()};
    std::error_code error;
    fs::copy(from, to, fs::copy_options::copy_symlinks, error);
    if (error)
        return error;
    const std::array times{original.st_atim, original.st_mtim};
    ::utimensat(AT_FDCWD, to.c_str(), times.data(), AT_SYMLINK_NOFOLLOW);
    if (const int file = ::open(to.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC); file >= 0) {
        if (::fsync(file) != 0)
            error.assign(errno, std::generic_category());
        ::close(file);
    }
    return error;
}

} // namespace

QString temporaryNameBeside(const QString &path)
{
    return QFileInfo(path).path() + "/.rocm-assistant-"
           + QUuid::createUuid().toString(QUuid::Id128);
}

Result<> copyFile(const QString &from, const QString &to)
{
    const fs::path beside = nativePath(temporaryNameBeside(to));
    std::error_code error = copyWithTime(nativePath(from), beside);
    if (!error)
        fs::rename(beside, nativePath(to), error);
    if (!error)
        return {};
    ::unlink(beside.c_str());
    return failure(fileError(to, error.value()));
}

Result<> moveFile(const QString &from, const QString &to)
{
    std::error_code error;
    fs::rename(nativePath(from), nativePath(to), error);
    if (error == std::errc::cross_device_link) {
        RETURN_ON_ERROR(copyFile(from, to));
        fs::remove(nativePath(from), error);
        return error ? failure(fileError(from, error.value())) : Result<>();
    }
    return error ? failure(fileError(to, error.value())) : Result<>();
}

bool haveSameContents(const QString &one, const QString &other)
{
    std::error_code oneIsNoLink;
    std::error_code otherIsNoLink;
    const fs::path oneTarget = fs::read_symlink(nativePath(one), oneIsNoLink);
    const fs::path otherTarget = fs::read_symlink(nativePath(other), otherIsNoLink);
    if (!oneIsNoLink || !otherIsNoLink)
        return oneTarget == otherTarget;
    const QFileInfo first(one);
    const QFileInfo second(other);
    if (!first.isFile() || !second.isFile() || first.size() != second.size())
        return false;
    const Result<QString> hash = sha256OfFile(one);
    return hash && sha256OfFile(other) == *hash;
}
