"""Reading and writing time in Chinese and English.

A sentence is cut into tagged words (`tokens`), in which a chart parser finds every phrase that the
`grammar` allows. `selection` keeps the best and `grouping` gathers them into times, all with no
clock and no language. Only `resolve` looks at the speaker's calendar.
"""

from retinue_agents.language.time.formats import (
    format_day,
    format_moment,
    format_period,
    format_repeat,
)
from retinue_agents.language.time.reader import read_time, time_spans
from retinue_agents.language.time.reading import (
    Direction,
    Period,
    TimeProblem,
    TimeReading,
    Viewpoint,
    When,
)

__all__ = [
    "Direction",
    "Period",
    "TimeProblem",
    "TimeReading",
    "Viewpoint",
    "When",
    "format_day",
    "format_moment",
    "format_period",
    "format_repeat",
    "read_time",
    "time_spans",
]
