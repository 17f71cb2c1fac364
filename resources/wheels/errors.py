"""Failures that are explained by their message."""


class InstallError(Exception):
    def __init__(self, message: str, code: str = "install-failed") -> None:
        super().__init__(message)
        self.code = code


class NotAvailable(InstallError):
    """The index answered, but does not have what was asked for."""


class Unreachable(InstallError):
    """The index, or the host of its files, gives no useful answer."""


class DamagedWheel(InstallError):
    """It has been dropped from the cache, so another try downloads it."""
