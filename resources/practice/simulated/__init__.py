"""The practice server's git, Python, pip, uv and Huawei's server. Each module has main(arguments) -> exit status."""


class Failure(Exception):
    """Ends a command with a message on stderr."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status
