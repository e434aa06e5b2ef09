"""What every kind of mention can answer."""

from geonlplify.lang.de.surroundings import Surroundings
from geonlplify.lang.style import as_literal
from geonlplify.places import Edit, Place


class Site:
    """A mention in its sentence, read once and then asked about many places."""

    around: Surroundings
    #: Whether it may be no place at all, or part of another name.
    is_in_doubt = False
    #: Whether its grammar is clear enough for any place to be written there.
    is_free = True

    def fits(self, new: Place) -> bool:
        return self.write(new) is not None

    def write(self, new: Place) -> Edit | None:
        raise NotImplementedError

    def mask(self, placeholder: str) -> Edit:
        text, mention = self.around.text, self.around.mention
        return mention.start, mention.end, "", as_literal(text, mention, placeholder), ""
