"""Spanish dates."""

from geonlplify.lang.month_calendar import MonthCalendar

CALENDAR = MonthCalendar(
    months="enero febrero marzo abril mayo junio julio agosto septiembre/setiembre octubre "
    "noviembre diciembre",
    short_months="ene feb mar abr may jun jul ago sep/sept oct nov dic",
    weekdays="lunes martes miércoles jueves viernes sábado domingo",
    ordinal=r"\.?[º°]|r?o(?= de )",
    until=" (?:al?|y|o)(?: el)? ",
    before_month=" de |[ /-]",
    before_year=" del? |,? |[/-]",
    dating="en|desde|hasta|año|del?|el|durante|para|verano|invierno|temporada",
    counting="(?:más|mas|menos|cerca|alrededor|total|un|cifra) de|un[oa]s|casi|menos|vuelo|número"
    "|dejan?|dejó|suben? a|son",
    after_year="y e o a al en por para con sin tras el la los las un una se que cuando fue es era "
    "ha han había hubo no pero según",
)
