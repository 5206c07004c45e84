"""Errors that are shown to the user as they are, in one line."""


class RetinueError(Exception):
    pass


def one_line(error: BaseException) -> str:
    # Matched by shape, so that the command line need not import pydantic or SQLAlchemy.
    if callable(problems := getattr(error, "errors", None)):
        return "; ".join(
            ": ".join(filter(None, (".".join(map(str, problem["loc"])), problem["msg"])))
            for problem in problems()
        )
    return " ".join(str(getattr(error, "orig", error)).split()) or type(error).__name__
