"""Word-game tables on a virtual clock, with dice that the test chooses."""

import random

from tests.table.driver import Driver


class LoadedDice(random.Random):
    """Throws the consonants that it is given, once, and is random otherwise."""

    faces = None

    def choices(self, population, *arguments, **named):
        if self.faces is None:
            return super().choices(population, *arguments, **named)
        faces, self.faces = self.faces, None
        return list(faces)


def table_of(*people, **arguments):
    table = Driver.started("mot", people or ("ana", "bo"), **arguments)
    table.rng = LoadedDice(1)
    return table


def throw(table, faces="CHT"):
    table.rng.faces = faces
    table.act(table.room.seats[table.view.throwers[0]].name.lower(), "roll")
    return table


def claim(table, who, word, letters=None, faces="CHT"):
    """A whole roll, won or lost by this word."""
    throw(table, faces)
    table.act(who, "announce", letters=letters or len(word))
    table.ring()
    table.act(who, "reveal", word=word)
    return table


def last_ending(table):
    return table.view.grid[-1].ending
