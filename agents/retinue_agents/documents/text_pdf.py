"""A PDF page's text as it was written, rather than as it was set."""

import re
import unicodedata

from retinue_agents.language.text import HAN

_FULL_LINE = 0.8  # of the page's longest
_SHORTEST_FULL_LINE = 40  # bytes
# A PDF's font may draw "fi" as one letter, and a Han character as the radical that looks like it.
_LOOKALIKES = re.compile("[\u2e80-\u2fdf\uf900-\ufb06]")
# Unicode does not normalise these radicals.
_RADICALS = str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻫⻬⻭⻮⻯⻰⻲",
    "民虎西见角贝车長镸长门青韦页风飞食马骨鬼鱼鸟卤麦黄斉齐歯齿竜龙亀",
)
_ENDS_SENTENCE = re.compile(r"[.!?:。！？：]\s*$")
_WIDE = re.compile(f"[{HAN}，、；（）]")


def page_text(extracted: str) -> str:
    return _unwrapped(_LOOKALIKES.sub(_as_meant, extracted))


def _as_meant(lookalike: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", lookalike[0]).translate(_RADICALS)


def _unwrapped(page: str) -> str:
    """A line that fills the page's width goes on in the next, even within a Chinese word."""
    lines = [line.strip() for line in re.sub("[\0\x02\ufffe]", "", page).splitlines()]
    full = _FULL_LINE * max((len(line.encode()) for line in lines), default=0)
    text = ""
    for line in lines:
        if len(line.encode()) < max(full, _SHORTEST_FULL_LINE) or _ENDS_SENTENCE.search(line):
            text += f"{line}\n"
        else:
            text += line if _WIDE.match(line[-1]) else f"{line} "
    return text.strip()
