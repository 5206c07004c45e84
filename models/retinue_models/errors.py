"""The errors that this package raises on purpose."""


class ModelError(Exception):
    """A model cannot be found, fetched or run. The message is one line, fit to show the user."""


class InvalidAnswerError(ModelError):
    """The model's answer was still not usable after it had been told what was wrong."""


def one_line(error: BaseException) -> str:
    """Return another library's error message without its line breaks."""
    return " ".join(str(error).split())
