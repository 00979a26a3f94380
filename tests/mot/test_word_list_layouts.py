"""Lists as families and teachers type, paste or save them."""

import pytest

from toutcourt.errors import Refused
from toutcourt.mot.lexicon import read_word_list, sift_word_list

ANIMALS = ("chat", "chien", "éléphant")


def sift(text):
    found = sift_word_list(text.encode())
    return found.words, {note.why: [entry.text for entry in note.entries] for note in found.notes}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        "chat chien éléphant",
        "```text\nchat\nchien\néléphant\n```",
        "chat   chien\u00a0éléphant.",
        "chat, chien et éléphant",
        "chat / chien / éléphant",
        "chat - chien - éléphant",
        "chat | chien • éléphant",
        "1. chat\n2) chien\n3 - éléphant",
        "1.chat\n2-chien\n3\téléphant",
        "1. chat 2. chien 3. éléphant",
        "1,chat\n2,chien\n3,éléphant",
        "a) chat\nb. chien\n(iii) éléphant",
        "- chat\n* chien\n•éléphant",
        "- [x] chat\n☐ chien\n\uf0b7\t**éléphant**",
        "🐱 chat\nchien 🐶\néléphant",
        "Nos animaux :\nchat\nchien\n\n[Savane]\néléphant",
        "Animaux\n=======\nchat\nchien\néléphant",
        "Animaux de la ferme\n\nchat\nchien\néléphant",
        "Maison\n- chat\n- chien\nSavane\n- éléphant",
        "Liste de mots CE1\nSemaine 1\nchat\nchien\nSemaine 2\néléphant",
        "Liste 4 : les animaux\nchat\nchien\néléphant",
        "Maison : chat, chien\nMots difficiles : éléphant",
        "Noms : chat, chien\nAdjectif : éléphant",
        "Lundi : chat - chien - éléphant",
        "lundi : chat, chien\nmardi : éléphant",
        "Lundi : chat chien\nMardi : éléphant",
        "Lundi - chat\nMardi – chien\nJeudi 7 → éléphant",
        "Lundi - chat - chien\nMardi - éléphant",
        "Lundi - chat, chien\nMardi - éléphant",
        "Lun. : chat\nMar. 5 : chien\nJeu. : éléphant",
        "Lundi : chat, Mardi : chien ; Jeudi : éléphant",
        "Lundi : chat\nMardi : chien\néléphant - big\nchat - cat\nchien - dog",
        "Lundi 4 janvier\nchat\nMardi 05/01\nchien\nFriday 8th January 2027\néléphant",
        "LUNDI\nchat\nchien\n\nMARDI\néléphant",
        "Semaine 3\nMonday\nchat\nTuesday\nchien\néléphant",
        "11 janvier : chat\n12 janv. : chien\nJan 14: éléphant",
        "Groupe 1 : chat\nJ2 : chien\nPour le 11/01 : éléphant",
        "Lundi matin : chat\nPour mardi : chien\nJeudi/vendredi : éléphant",
        "L : chat\nM : chien\nJ : éléphant",
        "Lundi : chat = cat, chien = dog\nMardi : éléphant → big",
        "chat, chien, éléphant, etc.",
        "Lundi 4 - chat\nchien\nMardi 5 - éléphant\nchat",
        "Mon: chat\nTues: chien\nWed: éléphant",
        "chat : nom - masculin - singulier\nchien : dog\néléphant : big - grey - old",
        "Mots difficiles : chat – chien – éléphant",
        "// les nôtres\nchat # le mien\nchien // le tien\néléphant",
        "le chat\nun chien\nl’éléphant",
        "le chat, les chien, de l'éléphant",
        "le chat le chien l'éléphant",
        "a chat\nthe chien\nan éléphant",
        "chat (n.m.)\nchien(ne)\néléphant [elefɑ̃]",
        "chat : petit félin qui miaule, souvent\nchien = dog\néléphant – gros animal",
        "chat : cat, tomcat\nchien : dog\néléphant : elephant",
        "Semaine 2 : animaux\n1. chat : cat\n2. chien : dog, hound\n3. éléphant : elephant",
        "Semaine 2 : animaux\nListe : facile\nMaison : chat, chien, éléphant",
        "Semaine 2\nMaison :\nSavane :\nTous : chat, chien, éléphant",
        "chat : cat, tomcat\nchien : dog, hound\néléphant : elephant, jumbo",
        "Unit 4\nle chat : cat, tomcat\nle chien : dog; hound\nl’éléphant : elephant",
        "animaux : chat, chien\ngéants : éléphant, éléphant",
        "chat = cat, chien = dog, éléphant = elephant",
        "mot\nchat\nchien\néléphant",
        "3 mots à savoir\nNoms : chat chien\néléphant n.m.",
        'mot,définition\nchat,"félin, petit"\nchien,ami\néléphant,',
        "sep=;\nClasse de CE1;;\nN°;Nature;Mot\n1;nom;chat\n2;nom;chien\n;;\n3;nom;éléphant",
        "CE1,Mars\nmot,sens\nchat,cat\nchien,dog\néléphant,big\nTotal,3",
        "#,word,note\n1,chat,cat\n2,chien,dog\n3,éléphant,big",
        "Français\tAnglais\nle chat\tcat\nle chien\tdog\néléphant\telephant",
        "| Mot | Sens |\n|---|---|\n| chat | cat |\n| chien | dog |\n| éléphant | big |",
        "3\nchat/S.() po:nom is:mas\nchien/abc\néléphant",
        "3\nchat\nchien\néléphant",
        "chat/S\nchien/MS\néléphant/12",
        "personal_ws-1.1 fr 3 utf-8\nchat\nchien\néléphant",
        "OOoUserDict1\nlang: fr\ntype: positive\n---\nchat\nchien\néléphant",
        '["chat", "chien", "éléphant"]',
        "[\n 'chat',\n 'chien',\n 'éléphant'\n]",
    ],
)
def test_a_list_gives_its_words_however_it_is_laid_out(text, end):
    assert read_word_list(text.replace("\n", end).encode()) == ANIMALS


@pytest.mark.parametrize(
    ("text", "words", "notes"),
    [
        ("chat chien", ("chat", "chien"), {"split": ["chat chien"]}),
        ("bon jour", ("bon", "jour"), {"split": ["bon jour"]}),
        ("CHAT CHIEN", ("CHAT", "CHIEN"), {"split": ["CHAT CHIEN"]}),
        ("Chien Oiseau", ("Chien", "Oiseau"), {"split": ["Chien Oiseau"]}),
        ("New York\narc en ciel", ("New York", "arc en ciel"), {}),
        ("Jean Valjean", ("Jean Valjean",), {"joined": ["Jean Valjean"]}),
        ("sac à puces", ("sac à puces",), {"joined": ["sac à puces"]}),
        ("chat;petit animal", ("chat",), {"several_words": ["petit animal"]}),
        ("il ne faut pas tricher", (), {"several_words": ["il ne faut pas tricher"]}),
        ("le petit chat", (), {"several_words": ["le petit chat"]}),
        ("se laver", ("laver",), {"article": ["se laver"]}),
        ("chat : cat", ("chat",), {"aside": ["cat"]}),
        (
            "Lundi : chat, chien\nMardi : loup, ours\nJeudi : lion",
            ("chat", "chien", "loup", "ours", "lion"),
            {"heading": ["Lundi", "Mardi", "Jeudi"]},
        ),
        (
            "Lundi : jardin\nMardi : la souris\nSamedi : lion",
            ("jardin", "souris", "lion"),
            {"heading": ["Lundi", "Mardi", "Samedi"], "article": ["la souris"]},
        ),
        (
            "Lundi 4 janvier : Paris\nMardi 5 : arc en ciel\nBonus : sac",
            ("Paris", "arc en ciel", "sac"),
            {"heading": ["Lundi 4 janvier", "Mardi 5", "Bonus"]},
        ),
        (
            "Monday: cat, dog\nHomework: bag",
            ("cat", "dog", "bag"),
            {"heading": ["Monday", "Homework"]},
        ),
        ("défi : challenge\nchat : cat", ("défi", "chat"), {"aside": ["challenge", "cat"]}),
        ("bonus : prime\nchat : cat", ("bonus", "chat"), {"aside": ["prime", "cat"]}),
        (
            "Lundi : jardin\nMot outil : pourtant\nTricky word: because\nDéfi : lion",
            ("jardin", "pourtant", "because", "lion"),
            {"heading": ["Lundi", "Mot outil", "Tricky word", "Défi"]},
        ),
        (
            "Mots de la semaine : animaux\nLundi : chat\nMardi : loup",
            ("chat", "loup"),
            {"heading": ["Mots de la semaine : animaux", "Lundi", "Mardi"]},
        ),
        (
            "Mots de la semaine : animaux\nMots outils : dans, sur",
            ("dans", "sur"),
            {"heading": ["Mots de la semaine : animaux", "Mots outils"]},
        ),
        ("Lundi;Mardi\nchat;loup\nours", ("chat", "loup", "ours"), {"heading": ["Lundi;Mardi"]}),
        ("Unit 2 - school: école", ("school",), {"heading": ["Unit 2"], "aside": ["école"]}),
        ("Jour 1 : chat\nDay 2: wolf", ("chat", "wolf"), {"heading": ["Jour 1", "Day 2"]}),
        ("jour : day\nnuit : night", ("jour", "nuit"), {"aside": ["day", "night"]}),
        ("Lundi : chat (cat)", ("chat",), {"heading": ["Lundi"], "aside": ["(cat)"]}),
        ("Lundi : chat / loup", ("chat", "loup"), {"heading": ["Lundi"], "split": ["chat / loup"]}),
        ("lundi : monday / lunes", ("lundi",), {"aside": ["monday / lunes"]}),
        ("Monday: hashtag", ("hashtag",), {"heading": ["Monday"]}),
        ("lundi - monday", ("lundi",), {"aside": ["monday"]}),
        ("lundi - mardi - jeudi", ("lundi", "mardi", "jeudi"), {}),
        ("Mer : sea\nJeu : game", ("Mer", "Jeu"), {"aside": ["sea", "game"]}),
        ("Monday: the start of the week", ("Monday",), {"aside": ["the start of the week"]}),
        ("Lundi\nchat\nMardi\nloup", ("chat", "loup"), {"heading": ["Lundi", "Mardi"]}),
        ("lundi\nchat\nmardi\nloup", ("lundi", "chat", "mardi", "loup"), {}),
        ("Monday\nFriday\ncat", ("Monday", "Friday", "cat"), {}),
        ("Monday\ncat\ndog", ("Monday", "cat", "dog"), {}),
        ("1 janvier\n2 février", ("janvier", "février"), {}),
        ("1. mars : March", ("mars",), {"aside": ["March"]}),
        (
            "Lundi : chat, loup\nmer : sea",
            ("chat", "loup", "mer"),
            {"heading": ["Lundi"], "aside": ["sea"]},
        ),
        (
            "mer - sea\njeu - game\nmon - my",
            ("mer", "jeu", "mon"),
            {"aside": ["sea", "game", "my"]},
        ),
        ("Jeudi : jedi", ("jedi",), {"heading": ["Jeudi"]}),
        ("lundi : maandag", ("lundi",), {"aside": ["maandag"]}),
        ("mardi : terça-feira", ("mardi",), {"aside": ["terça-feira"]}),
        ("lundi : lunes\nmardi : martes", ("lundi", "mardi"), {"aside": ["lunes", "martes"]}),
        ("Monday: Montag\nFriday: venerdì", ("Monday", "Friday"), {"aside": ["Montag", "venerdì"]}),
        ("Monday: garden", ("garden",), {"heading": ["Monday"]}),
        ("lundi : monday\nmardi : tuesday", ("lundi", "mardi"), {"aside": ["monday", "tuesday"]}),
        ("lundi : jour\nchat : animal", ("lundi", "chat"), {"aside": ["jour", "animal"]}),
        ("Lundi : premier jour", ("Lundi",), {"aside": ["premier jour"]}),
        ("Lundi : Monday\nVerbe : verb", ("Lundi", "Verbe"), {"aside": ["Monday", "verb"]}),
        ("semaine : week\nchat : cat", ("semaine", "chat"), {"aside": ["week", "cat"]}),
        (
            "gai : glad, merry\nvif : quick, keen",
            ("gai", "vif"),
            {"aside": ["glad, merry", "quick, keen"]},
        ),
        (
            "Animaux : chat, chien\nLoup : wolf\nOurs : bear",
            ("chat", "chien", "Loup", "Ours"),
            {"heading": ["Animaux"], "aside": ["wolf", "bear"]},
        ),
        (
            "Gai : glad, merry\nVif : keen\nSec : dry",
            ("Gai", "Vif", "Sec"),
            {"aside": ["glad, merry", "keen", "dry"]},
        ),
        ("mot\nchat", ("chat",), {"heading": ["mot"]}),
        ("mot", ("mot",), {}),
        ("chat\nmot\nliste\nsemaine\nchien", ("chat", "mot", "liste", "semaine", "chien"), {}),
        ("chat,chien\nloup,ours", ("chat", "chien", "loup", "ours"), {"columns": ["chat,chien"]}),
        ("heureux, -euse\nacteur/trice", ("heureux", "acteur"), {"aside": [", -euse", "/trice"]}),
        ("https://example.com", (), {"not_letters": ["https://example.com"]}),
        ("mot, chat, chien\nloup, ours", ("mot", "chat", "chien", "loup", "ours"), {}),
        ("1ère\n3D\n4x4", (), {"not_letters": ["1ère", "3D", "4x4"]}),
    ],
)
def test_every_guess_is_noted(text, words, notes):
    assert sift(text) == (words, notes)


@pytest.mark.parametrize(
    "title",
    [
        "Year 3 Spellings",
        "3rd Grade Spelling Words",
        "Autumn Term Week 3",
        "Term 2",
        "CM1 Liste 12",
        "CE2 - Semaine 4",
        "Orthographe CE2",
    ],
)
@pytest.mark.parametrize("layout", ["{0}\nchat\nloup", "{0}\n1. chat\n{0}\n2. loup"])
def test_a_title_that_names_a_class_or_a_term_gives_no_word(title, layout):
    assert sift(layout.format(title)) == (
        ("chat", "loup"),
        {"heading": [title] * layout.count("{")},
    )


@pytest.mark.parametrize(
    "text",
    [
        "Chat 12\nLoup 7",
        "Chat (2 fois)\nLoup",
        "Chat : 4 pattes\nLoup",
        "Chat - 4 pattes\nLoup",
        "Groupe 1 : Chat\nLoup",
    ],
)
def test_a_word_beside_a_number_is_no_title(text):
    assert sift(text)[0] == ("Chat", "Loup")


@pytest.mark.parametrize(
    "text",
    [
        "Semaine 1 : chat\nSemaine 2 : chien\nSemaine 3 : éléphant",
        "Semaine 1 - Lundi : chat\nSemaine 1 - Mardi : chien, éléphant",
        "Liste 3 - Les animaux : chat, chien, éléphant",
        "Lundi\tchat\nMardi\tchien\nJeudi\téléphant",
        "Monday;chat;chien\nTuesday;éléphant;",
        "Lundi 4 - chat; chien\nMardi 5 - éléphant; chat",
        '"Monday","chat","chien"\n"Tuesday","éléphant",""',
        "Word\tMonday\tTuesday\tFriday\nchat\t\t\t\nchien\t\t\t\néléphant\t\t\t",
        "Mon\tTue\tWed\tThu\nchat\tchien\téléphant\tchat",
        "Lundi,Mardi,Jeudi\nchat,chien,éléphant",
        "| Lundi | Mardi | Jeudi |\n|---|---|---|\n| chat | chien | éléphant |",
        "Lundi 4\tchat\tchien\nMardi 5\téléphant\t",
        "Lundi\tMardi\nchat\tchien\néléphant",
        "Semaine 3\nLundi\tMardi\tJeudi\nchat\tchien\téléphant",
    ],
)
def test_a_timetable_gives_its_words_and_not_its_days_or_weeks(text):
    words, notes = sift(text)
    assert (words, list(notes)) == (ANIMALS, ["heading"])


@pytest.mark.parametrize(
    "text",
    [
        "Lundi\tMonday\nMardi\tTuesday",
        "Lundi\tMardi\nJeudi\tVendredi",
        "Lundi\tMardi\tJeudi",
        "Monday\tTuesday\nJanuary\tFebruary",
        "Monday\tJanuary\nTuesday\tFebruary",
        "Monday\tTuesday\nFriday\tSaturday\nSunday\ttoday",
        "Monday\tMon\nTuesday\tTue",
        "Monday, Friday\ncat, dog",
        "Lundi\tchat\nloup\tours",
        "lundi\tchat\nmardi\tloup",
    ],
)
def test_days_in_a_table_may_be_its_words(text):
    assert sift(text)[0] == tuple(text.replace(",", "").split())


@pytest.mark.parametrize("mark", [*":-–=>→⇒➔↔", "->", "-->", "<->", "<=>", "➡\ufe0f"])
def test_a_word_that_could_head_a_list_is_a_word_among_translations(mark):
    pairs = {"cahier": "notebook", "leçon": "lesson", "week": "la semaine", "mot": "word"}
    text = "\n".join(map(f" {mark} ".join, pairs.items()))
    assert sift(text) == (tuple(pairs), {"aside": list(pairs.values())})


@pytest.mark.parametrize("arrow", ["→", "➔", "⇒", "➡\ufe0f"])
def test_an_arrow_may_be_a_bullet(arrow):
    assert sift(f"{arrow} chat\n{arrow} loup : wolf")[0] == ("chat", "loup")


def test_a_hyphen_with_a_stray_space_brings_no_meaning():
    assert sift("chat, porte- monnaie, loup")[0] == ("chat", "porte- monnaie", "loup")


def test_a_worksheet_s_stars_and_blanks_give_no_word():
    text = "Name: ________\nNiveau 1 ★ : maman, papa\nNiveau 2 ★★ : hélicoptère"
    assert sift(text)[0] == ("maman", "papa", "hélicoptère")


def test_two_days_or_months_are_not_one_name():
    words = sift("Saturday Sunday\nMarch April\nApril Jones")[0]
    assert words == ("Saturday", "Sunday", "March", "April", "April Jones")


@pytest.mark.parametrize("space", ["\u00a0", "\u202f"])
def test_a_word_processor_s_spaces_read_as_plain_ones(space):
    text = "Lundi 4 janvier : le chat\nMot outil : pourtant\nEn plus : sac"
    assert sift(text.replace(" ", space)) == sift(text)
    assert sift(text)[0] == ("chat", "pourtant", "sac")


def test_what_is_usable_loads_and_the_rest_is_named_at_once():
    text = f"firefox\ni3wm\nok\nwayland\nc++\n{'a' * 31}"
    assert sift(text) == (
        ("firefox", "wayland"),
        {"not_letters": ["i3wm", "c++"], "too_short": ["ok"], "too_long": ["a" * 31]},
    )
    with pytest.raises(Refused, match=r"i3wm \(2\), ok \(3\), c\+\+ \(5\), a+ \(6\)"):
        read_word_list(text.encode())


@pytest.mark.parametrize("data", [rb"{\rtf1\ansi chat, chien}", b"<!DOCTYPE html>\nchat, chien"])
def test_a_formatted_document_is_refused(data):
    with pytest.raises(Refused, match="not a text file"):
        sift_word_list(data)


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("la forêt", "forêt"),
        ("Le port", "port"),
        ("l'enfant", "enfant"),
        ("LES LILAS", "LILAS"),
        ("the valley", "valley"),
        ("a team", "team"),
        ("Le Renard", "Renard"),
        ("La Montagne", "Montagne"),
        ("La Réunion", "La Réunion"),
        ("la rochelle", "la rochelle"),
        ("la bas", "la bas"),
    ],
)
def test_a_noun_with_its_article_is_not_taken_for_a_name_that_is_spelt_like_it(typed, word):
    assert sift(typed)[0] == (word,)


def test_a_name_that_could_be_a_noun_with_its_article_is_pointed_out():
    assert sift("La Forêt\nLa Rochelle")[1] == {"joined": ["La Forêt"]}
