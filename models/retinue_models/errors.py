"""The errors that this package raises on purpose."""


class ModelError(Exception):
    """A model cannot be found, fetched or run. The message is one line, fit to show the user."""


class InvalidAnswerError(ModelError):
    """The model's answer was still not usable after it had been told what was wrong."""


def one_line(error: BaseException) -> str:
    """Any error's message, fit to show."""
    # Matched by shape, so that the command line need not import pydantic or SQLAlchemy.
    if callable(problems := getattr(error, "errors", None)):
        return "; ".join(
            ": ".join(filter(None, (".".join(map(str, problem["loc"])), problem["msg"])))
            for problem in problems()
        )
    return " ".join(str(getattr(error, "orig", error)).split()) or type(error).__name__
