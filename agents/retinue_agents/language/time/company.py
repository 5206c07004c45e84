"""Words and numbers that are time only because of what stands beside them."""

import re
from collections.abc import Callable

from retinue_agents.language.text import HAN
from retinue_agents.language.time.selection import Phrase, Sentence
from retinue_agents.language.time.slots import Slots

_VERSION_OR_PAGES = re.compile(r"[0-9]+\.[0-9]+|(?:1[0-2]|[0-9])-(?:1[0-2]|[0-9])")
_COUNTED_THING = re.compile(f"[{HAN}]| [a-z]{{3,20}}s\\b")
# What follows the 7.3 of 7.3买的伞，补一笔 89. That is no price, since the price comes next.
_DATED_PURCHASE = re.compile(
    f"[那当]天|(?:[买吃交付订充]的[{HAN}]{{1,8}}|的(?:(?![加和跟买])[{HAN}]){{2,5}})"
    f"[ ,]*(?:(?:[忘补漏]|花了)[{HAN} ,]{{0,10}})?¥?[0-9.]+(?:块钱?|元)?(?:$|[,。;])"
)
_DOTTED = re.compile(r"[0-9]+\.[0-9]+")
_BARGAIN = "9.9"


class Company:
    """The phrases chosen so far, which decide whether a loose one beside them is time."""

    def __init__(self, sentence: Sentence, phrases: list[Phrase]) -> None:
        self._sentence = sentence
        self._owners: list[Phrase | None] = [None] * (len(sentence.tokens) + 1)
        self._said: set[str] = set()
        for phrase in phrases:
            self._add(phrase)

    @property
    def phrases(self) -> list[Phrase]:
        return [p for at, p in enumerate(self._owners) if p and p.start == at]

    def admit_companions(self) -> None:
        """What is time in any kind of sentence, given its company."""
        self._admit("LooseZone", lambda p: "hours" in self._said and self._is_beside(p))
        self._admit("LoosePart", lambda p: bool(self._before(p).days))
        self._admit("LooseYear", lambda p: self._sentence.has(p.end, "yearly_topic", "de"))
        self._admit("LooseDay", self._opens_a_moment)
        self._admit("LooseDay", self._dates_a_purchase)
        if "repeat" in self._said:
            self._admit("LooseBound", lambda _: True, widens=True)

    def admit_numbers(self) -> None:
        """Numbers that the ledger would take for amounts."""
        self._admit("SetClock", lambda p: self._sentence.has(p.start - 1, "timed"))
        self._admit("LooseOffset", self._is_offset)
        self._admit("SaidClock", lambda p: self._is_new_hour(p) or self._lacks_hour(p))
        self._admit("LooseClock", lambda p: self._is_new_hour(p) or self._is_hour_of_day(p))
        self._admit("LooseDate", lambda p: not self._counts_things(p), widens=True)
        self._admit("LooseHour", lambda p: self._is_new_hour(p) or self._is_lone_hour_of_day(p))
        self._admit("LooseDay", self._is_day)

    def _admit(
        self, symbol: str, belongs: Callable[[Phrase], bool], *, widens: bool = False
    ) -> None:
        """A phrase that `widens` may take in shorter ones that lie wholly inside it."""
        for phrase in self._sentence.found(symbol):
            owners = filter(None, self._owners[phrase.start : phrase.end])
            if all(widens and phrase.surrounds(owner) for owner in owners) and belongs(phrase):
                self._add(phrase)

    def _add(self, phrase: Phrase) -> None:
        self._owners[phrase.start : phrase.end] = [phrase] * (phrase.end - phrase.start)
        self._said.update(name for name, value in vars(phrase.slots).items() if value)

    def _neighbour(self, at: int, step: int) -> Slots:
        if self._sentence.has(at, "filler") and not self._owners[at]:
            at += step
        owner = self._owners[at] if 0 <= at < len(self._owners) else None
        return owner.slots if owner else Slots()

    def _before(self, phrase: Phrase) -> Slots:
        return self._neighbour(phrase.start - 1, -1)

    def _after(self, phrase: Phrase) -> Slots:
        return self._neighbour(phrase.end, 1)

    def _is_beside(self, phrase: Phrase) -> bool:
        return self._before(phrase).names_time or self._after(phrase).names_time

    def _counts_things(self, phrase: Phrase) -> bool:
        end = self._sentence.tokens[phrase.end - 1].span.end
        return not self._owners[phrase.end] and bool(
            _COUNTED_THING.match(self._sentence.folded, end)
        )

    def _opens_a_moment(self, phrase: Phrase) -> bool:
        """As in 9.3晚上七点: no price stands first with an hour right after it."""
        return phrase.start == 0 and "days" not in self._said and bool(self._after(phrase).hours)

    def _dates_a_purchase(self, phrase: Phrase) -> bool:
        sentence, text = self._sentence, self._sentence.text_of(phrase)
        if "days" in self._said or text == _BARGAIN or not _DOTTED.fullmatch(text):
            return False
        return bool(_DATED_PURCHASE.match(sentence.folded, sentence.span_of(phrase).end))

    def _is_new_hour(self, phrase: Phrase) -> bool:
        """After "move it to", or all alone as an answer."""
        if phrase.end - phrase.start == len(self._sentence.tokens):
            return True
        return self._sentence.has(phrase.start - 1, "onto") and not self._counts_things(phrase)

    def _lacks_hour(self, phrase: Phrase) -> bool:
        return not self._said & {"hours", "offset"} and not self._counts_things(phrase)

    def _is_hour_of_day(self, phrase: Phrase) -> bool:
        return self._is_beside(phrase) and not self._said & {"hours", "offset"}

    def _is_lone_hour_of_day(self, phrase: Phrase) -> bool:
        """As in "Friday 7" and "8 tonight", but not "buy 2 tomorrow"."""
        after = self._after(phrase)
        leads = after.part is not None or (phrase.start == 0 and after.names_day)
        return (leads or self._before(phrase).names_time) and self._lacks_hour(phrase)

    def _is_offset(self, phrase: Phrase) -> bool:
        """As in "remind me in 10 to stir", but not "hand in 10 pages"."""
        is_last = phrase.end == len(self._sentence.tokens)
        return not self._said and (is_last or self._sentence.has(phrase.end, "to"))

    def _is_day(self, phrase: Phrase) -> bool:
        if self._said & {"days", "offset"}:
            return False
        is_last = phrase.end == len(self._sentence.tokens)
        is_plain = not _VERSION_OR_PAGES.fullmatch(self._sentence.text_of(phrase))
        return phrase.start == 0 or (is_last and is_plain) or self._is_beside(phrase)
