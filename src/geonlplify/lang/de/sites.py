"""What every kind of German mention shares."""

from geonlplify.lang import sites
from geonlplify.lang.de.surroundings import Surroundings
from geonlplify.lang.style import as_literal
from geonlplify.places import Edit


class Site(sites.Site):
    around: Surroundings

    def mask(self, placeholder: str) -> Edit:
        text, mention = self.around.text, self.around.mention
        return mention.start, mention.end, "", as_literal(text, mention, placeholder), ""
