"""Portuguese dates."""

from geonlplify.lang.month_calendar import MonthCalendar

CALENDAR = MonthCalendar(
    months="janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro "
    "dezembro",
    short_months="jan fev mar abr mai jun jul ago set out nov dez",
    weekdays="segunda terça quarta quinta sexta sábado domingo",
    ordinal=r"\.?[º°]|o(?= de )",
    until=" (?:a|e|ou|até) ",
    before_month=" de |[ /-]",
    before_year=" de |,? |[/-]",
    dating="em|desde|até|ano|de|durante|para|verão|inverno|temporada",
    counting="(?:mais|menos|cerca|perto|total|torno) de|uns|umas|quase|menos|voo|número|deixam?"
    "|deixou|sobe para|são",
    after_year="e ou a à ao em no na nos nas por pelo pela para com sem após o os as um uma se que "
    "quando foi era foram não mas até",
)
