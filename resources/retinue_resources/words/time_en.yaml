# English words of time. The sections are explained in time.yaml.

marks:
  the: [the]
  a: [a, an]
  of: [of]
  in: [in]
  "on": ["on"]
  at: [at]
  for: [for]
  by: [by, before, no later than, due by, due on]
  during: [during, over, throughout]
  about: [about, around, approximately, approx, roughly, like, circa]
  exactly: [sharp, ish, -ish, exactly, on the dot, or so]
  and: [and, or]
  from: [from]
  starting:
    [starting, starting from, starting on, beginning, beginning on, starts, start on, commencing, as of]
  onwards: [onwards, onward]
  since: [since, ever since]
  between: [between, btwn, btw]
  to: [to, till, til, "'til", until, untill, through, thru, up to]
  until: [till, til, "'til", until, untill, through, thru, ending, ending on, ends, up until]
  past: [past, after]
  short_of: [to, till, til, before, of]
  oclock: ["o'clock", oclock, o clock, "o' clock", "'o clock", o-clock]
  hours_mark: [hrs, hours]
  oh: [oh, o]
  half: [half]
  quarter: [quarter, quarters]
  minute_mark: [min, mins, minute, minutes]
  more: [more, full, whole, straight, consecutive]
  another: [another]
  ago: [ago, back]
  later: [later, hence, from now, out]
  from_this_moment: [from right now]
  time: [time, "'s time", "' time"]
  after: [after]
  before: [before, prior to, ahead of]
  ahead: [before, beforehand, ahead, ahead of time, early, earlier, in advance, prior]
  warning: [reminder, warning, heads up, heads-up, notice, alert]
  within: [within, within the next]
  long: [long]
  lasting: [for, lasting, lasts]
  now: [now, right now, present]
  this_time: [this time, at this time]
  so_far: [so far, to date]
  these: [these]
  rest: [rest, remainder, remaining]
  nearest: [this, coming, upcoming, this coming, this upcoming]
  latest: [past, this past, this last]
  last: [last, final]
  week_of: [w/c]
  timed: [alarm, alarms, reminder, set, schedule, scheduled]
  week_number: [week, wk, cw]
  ordinal_mark: [st, nd, rd, th]
  every: [every, each, evry, every single]
  per: [per, a]
  other: [other, alternate]
  except: [except, except for, except on, but, but not, excluding]
  times: [times, x, sessions, occurrences, classes, lessons]
  repeating: [repeat, repeats, repeating, recurring, recurs]
  all_day: [all day, all-day, allday, the whole day]
  apostrophe_s: ["'s"]
  lunar: [lunar]
  filler: [of]
  topic: [about, that, re, regarding]
  determiner: [the, my, our, his, her, their, your]
  move: [move, moved, reschedule, rescheduled, push, pushed, postpone, postponed, shift, change, bump, switch, delay]
  cancel: [cancel, delete, remove, skip, drop]
  onto: [make it, make that, i meant]
  yearly_topic: [report, summary, review, recap, spending, expenses, income, total, totals]

values:
  Weekday:
    0: [monday, mon, munday, mondy, monay, mnday, modnay]
    1: [tuesday, tue, tues, teusday]
    2: [wednesday, wed, weds, wednes, wendsday, wensday, wedensday]
    3: [thursday, thu, thur, thurs, thrs]
    4: [friday, fri, firday, fridy, friady, frday]
    5: [saturday, sat]
    6: [sunday, sun, sundy]
  Weekdays: {0: [mondays], 1: [tuesdays], 2: [wednesdays], 3: [thursdays], 4: [fridays], 5: [saturdays], 6: [sundays]}
  MonthName:
    1: [january, jan]
    2: [february, feb]
    3: [march, mar]
    4: [april, apr]
    5: [may]
    6: [june, jun]
    7: [july, jul]
    8: [august, aug]
    9: [september, sep, sept]
    10: [october, oct]
    11: [november, nov]
    12: [december, dec]
  OrdinalWord:
    {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh],
     8: [eighth], 9: [ninth, nineth], 10: [tenth], 11: [eleventh], 12: [twelfth], 13: [thirteenth],
     14: [fourteenth], 15: [fifteenth], 16: [sixteenth], 17: [seventeenth], 18: [eighteenth],
     19: [nineteenth], 20: [twentieth], 30: [thirtieth]}
  DayWord:
    -2: [day before yesterday, the day before yesterday]
    -1: [yesterday, yesterdays, yday, yest, the previous day, previous day]
    0: [today, todays, tdy, 2day, tday, this day, current day]
    1: [tomorrow, tomorrows, tmr, tmrw, tmw, tmrws, tmro, tmrow, tomo, tomoz, tomm, 2moro, 2morrow,
        tommorow, tommorrow, tomoro, tomorro, next day, the next day, the following day]
    2: [overmorrow, day after next, the day after next]
  Shift:
    -1: [last, previous, prev, prior, preceding]
    0: [this, current, same]
    1: [next, nxt, following, coming, upcoming, this coming, this next]
    2: [next next]
  YearShift: {-1: [last, previous], 0: [this], 1: [next, following, coming, upcoming, this coming]}
  Rolling:
    -1: [last, past, previous, prior, recent, preceding, this past]
    1: [next, coming, upcoming, following]
  Unit:
    second: [second, seconds, sec, secs]
    minute: [minute, minutes, min, mins]
    hour: [hour, hours, hr, hrs]
    day: [day, days]
    workday: [business day, business days, working day, working days, workday, workdays, work day,
              work days, weekday, weekdays]
    week: [week, weeks, wk, wks]
    fortnight: [fortnight, fortnights]
    month: [month, months, mth, mths, calendar month]
    quarter: [quarter, quarters, qtr, qtrs]
    year: [year, years, yr, yrs, calendar year, cy]
    decade: [decade, decades]
  BriefUnit: {second: [s], minute: [m, "'"], hour: [h], day: [d], week: [w], month: [mo, mos], year: ["y"]}
  Few: {2: [couple, couple of, pair of], 3: [few, several]}
  WeekPart:
    weekend: [weekend, wknd, wkend, week-end]
    workweek: [workweek, work week, working week]
  WeekParts:
    weekend: [weekends, wknds]
    workweek: [weekdays, week days, workdays, business days, working days, weeknights]
  Edge:
    start: [start, beginning]
    middle: [middle]
    end: [end]
  Third:
    early: [early, earlier]
    mid: [mid]
    late: [late, later]
  Meridiem:
    0: [am, a.m, a.m., a m, a. m., a . m ., a . m]
    12: [pm, p.m, p.m., p m, p. m., p . m ., p . m]
  NamedHour:
    12: [noon, midday, mid-day, mid day, noonish, noontime]
    24: [midnight, mid night, mid-night, midnite]
  BriefPart:
    morning: [morning, morn, mornin]
    afternoon: [afternoon, arvo, aft]
    evening: [evening, eve]
    night: [night, nite]
  Parts: {morning: [mornings], afternoon: [afternoons], evening: [evenings], night: [nights]}
  Part:
    early_morning: [early morning, early in the morning, first thing, first thing in the morning]
    mid_morning: [mid-morning, mid morning, midmorning]
    late_morning: [late morning, before lunch]
    noon: [lunchtime, lunch time, at lunch]
    after_lunch: [after lunch, early afternoon]
    afternoon: [mid-afternoon, mid afternoon, midafternoon]
    late_afternoon: [late afternoon, late in the afternoon]
    dusk: [early evening, after work, before dinner, dinnertime, dinner time]
    night: [after dinner, late evening, nighttime]
    bedtime: [before bed, bedtime]
    late_night: [late at night, late night]
  Feast: {easter: [easter, easter sunday, easter day]}

# A word one slip away from one of these is taken for it.
often_misspelt:
  [tomorrow, yesterday, tuesday, wednesday, thursday, saturday, january, february, september,
   october, november, december, afternoon]

shorthands:
  today night: [tonight, tonite, 2nite, tonights, tonigt, tonihgt, later tonight]
  yesterday night: [last night, last nite, last nights]
  yesterday evening: [last evening]
  today morning: [this morning, this mornings, this am, this morn]
  today afternoon: [this afternoon, this arvo, this pm]
  today evening: [this evening]
  today: [later today, earlier today, rest of the day, rest of today]
  5pm: [eod, end of day, end of the day, cob, close of business, end of business]
  tomorrow 5pm: [end of tomorrow]
  today 5pm: [end of today]
  end of week: [eow]
  last month: [last mo]
  this month: [this mo]
  next month: [next mo]
  end of month: [eom, month end, month-end]
  end of quarter: [eoq, quarter end]
  end of year: [eoy, year end]
  this year so far: [ytd, year to date, year-to-date]
  this month so far: [mtd, month to date, month-to-date]
  every hour: [hourly]
  every day: [daily, everyday]
  every night: [nightly]
  every week: [weekly]
  every 2 weeks: [biweekly, bi-weekly, fortnightly]
  every month: [monthly]
  every quarter: [quarterly]
  every year: [yearly, annually]
  1 times: [once]
  2 times: [twice]
  mon wed fri: [mwf]
  mon to fri: [m-f]

holidays:
  jan 1: [new year's day, new years day, new year's, new years]
  feb 2: [groundhog day]
  feb 14: [valentine's day, valentines day, valentine's, valentines]
  mar 8: [international women's day, women's day]
  mar 17: [st patrick's day, st patricks day, st. patrick's day]
  apr 1: [april fools, april fools day, april fools' day, april fool's day]
  apr 22: [earth day]
  may 1: [may day]
  may 5: [cinco de mayo]
  jul 4: [independence day]
  oct 31: [halloween]
  nov 1: [all saints day, all saints' day]
  nov 11: [veterans day, veteran's day]
  jun 19: [juneteenth]
  dec 24: [christmas eve, xmas eve]
  dec 25: [christmas, christmas day, xmas, xmas day]
  dec 26: [boxing day]
  dec 31: [new year's eve, new years eve, nye]
  3rd monday of january: [mlk day, martin luther king day]
  3rd monday of february: [presidents day, presidents' day, president's day]
  2nd sunday of may: [mother's day, mothers day]
  last monday of may: [memorial day]
  3rd sunday of june: [father's day, fathers day]
  1st monday of september: [labor day, labour day]
  2nd monday of october: [columbus day]
  4th thursday of november: [thanksgiving, thanksgiving day]
  1 day after 4th thursday of november: [black friday]
  4 days after 4th thursday of november: [cyber monday]
  47 days before easter: [shrove tuesday, pancake day, mardi gras]
  46 days before easter: [ash wednesday]
  7 days before easter: [palm sunday]
  3 days before easter: [maundy thursday]
  49 days after easter: [pentecost, whit sunday]
  2 days before easter: [good friday]
  1 day after easter: [easter monday]
  lunar 1/1: [chinese new year, lunar new year, spring festival]
  lunar 8/15: [mid-autumn festival, mid autumn festival]
holiday_things:
  ' (?:gifts?|presents?|cards?|trees?|lights|shopping|costumes?|candy|decor|flowers|eggs?|bonus|party|turkey|sale|deals?|list|plans?|flights?|tickets?|market|music|movie)'

hints:
  waking: '\b(?:wake|waking|alarm|get up|sunrise)\b'
  breakfast: '\b(?:breakfast|bfast|morning)\b'
  lunch: '\b(?:lunch|brunch)\b'
  dinner: '\b(?:dinner|supper|drinks|happy hour|party|concert|night|evening|movie|sunset|table|reservation|beers?|bar|pub|gig|show|karaoke|trivia|poker|bowling|date|bbq|potluck)\b'
  bedtime: '\b(?:go to bed|go to sleep)\b'
# Booking dinner is not done at dinner time.
not_hints: '\b(?:book|reserve|order|buy|plan|about|for|cancel) (?:the |a |my )?[a-z]{1,12}'

not_time:
  - '\b(?:i|we|you|he|she|they|it|that|who|which) may\b'
  - '\bmay (?:i|we|you|he|she|they|be|have|not|need|want|as well|go|get)\b'
  - '\b(?:i|we|you|he|she|they|who|just|have|has|had) (?:sat|wed)\b'
  - '\bsat (?:down|up|through|there|here|nav|prep|test|exam|scores?|tutor)\b'
  - '\b(?:the|some|of) sun\b(?! [0-9])|\bsun ?(?:screen|block|hat|cream|glasses|lotion|room|dried)\b'
  - '\b(?:with|w/?|call|email|text|ask|tell|meet|pay|aunt) (?:jan|april|may|june|august)\b(?![ .]{0,2}[0-9])'
  - '\b(?:good|movie|game|date|trivia|quiz|poker|girls|boys|opening|per|a) (?:morning|afternoon|evening|night)\b'
  - '\b(?:daily|weekly|monthly|quarterly|yearly) (?:report|summary|recap|budget|spending|total|pass|limit)\b'
  - '\bshift\b(?! (?:it|that|this|the|my|our)\b)|(?<=[a-z] )(?:change|switch)\b(?! (?:it|that|this|the|my|our|from|to)\b)'
  - '\bat [0-9]{3,5} (?![ap]\.?m\b|to\b|on\b|in\b|with\b|for\b|and\b|t[om]|sharp|mon|tue|wed|thu|fri|sat|sun|next|this|every|daily|please|pls|instead|hrs)[a-z]{3,12}$'
  - '(?<=[0-9] )each\b(?! (?:day|week|month|year|morning|evening|night|(?:mon|tues|wednes|thurs|fri|satur|sun)day))'
  - '(?<=[0-9])/(?:h|hr|hour|day|night)\b|\bat [a-z-]{3,20} (?:dollars|bucks|euros|pounds|cents)\b'
  - '\b(?:came|come|went|fell|drive)[ -](?:thru|through)\b'
  - '\b(?:me|forget) to (?:move|change|push|switch|shift)\b'
  - '\b(?:room|rm|gate|studio|suite|apt|unit|floor|level|table|terminal|platform|route|bus|line|flight|chapter|ch|pages?|version|size|number|no\.|sprint|phase|grade|iphone|ios|python) <N>(?![0-9:]|\.[0-9]| ?(?:[ap]\.?m|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|min|h(?:ou)?r|day|week|month|st|nd|rd|th|/))(?:[.-][0-9]{1,3})?'
  - '<N> ?(?:bucks|dollars?|usd|eur|euros?|gbp|pounds|quid|yuan|rmb|yen|cents|percent|people|ppl|guests|kg|lbs?|oz|km|miles?|cups?|liters?|litres?|gallons?|apiece)\b'
  - '(?:\bat|@) ?<N> (?:each\b(?! (?:day|week|month|morning|evening|night|[a-z]{3,6}day))|ea\b|per\b|a piece|a pop|an? (?:gallon|liter|litre|pound|lb|kilo|box|bag|pack|head|dozen|bottle|ticket)\b)'
  - '\bat [0-9]{3,6}(?= a (?:day|week|month|year)\b)'
  - '(?<=[0-9] )a (?:day|week|month|year)\b(?! (?:from|ago|later|before|after))'
  - '\bat [0-9]{1,5} [a-z]{2,12} (?:st|street|ave|avenue|rd|road|blvd|lane|drive)\b'
  - '\b(?:[0-9]{1,3}(?:st|nd|rd|th)|first|second|third|fourth|fifth) (?:floor|grade|birthday|bday|anniversary|time|try|place|round|draft|opinion|street|st|ave|avenue|edition|one(?! [0-9a-z]{0,6}(?:ty|teen|clock)| ?[ap]\.? ?m\b)|page|party|payment|item|aid|class|hand)\b'
  - '\b(?:1 ?on ?1|1-on-1|1[-:]1|one[ -]on[ -]one)\b(?![-/:.][0-9])'
  - '\b(?:divided|multiplied|up|down) by <N>(?! ?[a-z:])|\bct scan|\bnext day (?:delivery|shipping|air)|\bsun (?:is|was)\b|\bat (?:one|some) point|\bat least\b|\bone day\b(?= i)'
