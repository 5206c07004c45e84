"""The monthly clean-up's proposal, and backups that have stopped."""

from collections.abc import Iterator

from retinue.dispatch.scope import OwnContext
from retinue.own.keeping import Expired, ExpiryQuestion, list_expired
from retinue_agents.kit import Context, Finding

_CLEANUP_DAYS = 7  # at the start of each month: looking at every document is not free


def findings(context: Context) -> Iterator[Finding]:
    assert isinstance(context, OwnContext)
    home, say = context.scope.services.home, context.say
    if home.damage_mark.exists():
        yield Finding(
            "backup",
            f"damaged {context.today}",
            say("backup.damaged"),
            say("backup.why"),
            expected=True,
        )
    elif home.backup_failure_mark.exists():
        text = say("backup.failed", log=home.log)
        yield Finding("backup", f"failed {context.today:%G-%V}", text, say("backup.why"))
    if context.today.day <= _CLEANUP_DAYS:
        expired = list_expired.run(context, ExpiryQuestion())
        assert isinstance(expired, Expired)
        if expired.documents or expired.in_bin:
            yield Finding(
                "cleanup", f"{context.today:%Y-%m}", expired.describe(context), say("cleanup.why")
            )
