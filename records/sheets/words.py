"""The words that people put on score sheets, and what tells a score from a name.

They are English, Danish, Norwegian, Swedish, Finnish, Icelandic, German and Italian.
"""

import re
from functools import lru_cache

from gurka.domain.cards.notation import folded
from gurka.service.transfer.file_settings import Role

_COLUMNS: dict[Role, str] = {
    "round": "round rounds rnd rd deal hand # no nr num number runde omgång omgang runda giv "
    "kierros jako umferð mano smazzata",
    "match": "match gameid play playid kamp parti partie ottelu partita leikur viðureign id "
    "table bord tisch pöytä borð tavolo group gruppe grupp ryhmä riðill",
    "period": "week wk uge uke vecka woche kw viikko vko vika settimana session evening night "
    "aften kveld kväll abend spieltag kvöld serata weekday ugedag ukedag veckodag wochentag",
    "year": "year yr år jahr vuosi ár anno",
    "month": "month måned månad monat kuukausi mánuður mese",
    "game": "game spil spel spill spiel peli gioco",
    "options": "options",
    "date": "date day played playedon dateplayed gamedate matchdate timestamp dato datum päivä "
    "päivämäärä pvm dagsetning data",
    "leader": "led lead leader wholed ledby udspil utspel",
    "tags": "tag tags season sæson säsong sesong saison kausi tímabil stagione",
    "name": "player name who person member spiller navn spelare namn spieler spielerin pelaaja "
    "nimi leikmaður spilari nafn giocatore nome deltager deltaker deltagare teilnehmer",
    "team": "team pair side hold lag mannschaft joukkue lið squadra",
    "score": "score scores point points pts pt result results penalty card lastcard roundscore "
    "roundpoints handscore poeng poäng resultat punkte pkt ergebnis pisteet pist tulos punti "
    "punteggio",
    "total": "runningtotal running cumulative cumulativescore tot sammenlagt stilling ställning",
    "bid": "bid bids call called meldt melding ansage gebot tarjous sögn dichiarazione",
    "tricks": "tricks trick took taken made got books trickswon trickstaken stik stikk stick "
    "stiche tikit slagir prese",
    "place": "place places placing rank position pos finish plads placering plass plassering plats "
    "platz platzierung rang sija sijoitus sæti posto posizione",
    "winner": "winner vinder vinner vinnare sieger gewinner voittaja sigurvegari vincitore",
    "ignored": "note notes comment comments remark remarks noter notat notater anteckningar "
    "kommentar kommentarer bemerkung bemerkungen notiz notizen huom kommentti athugasemd "
    "dealer giver giveren givare geber jakaja gjafari mazziere "
    "loser taber taper förlorare verlierer häviäjä tapari perdente "
    "venue location where host sted ort paikka staður vært vert värd gastgeber "
    "time start end duration minutes tid zeit uhrzeit dauer aika kesto tími "
    "cards handsize cardsdealt kort karten kortit kortteja spilafjöldi carte "
    "margin diff difference gap spread margen marginal forskel forskjell skillnad differens "
    "differanse differenz abstand vorsprung ero erotus marginaali munur mismunur scarto "
    "trump trumps suit trumf trumpf valtti tromp briscola pass passing direction "
    "bags sandbags lives leben seat count players spillere antal antall anzahl "
    "average avg mean snit snitt gennemsnit gjennomsnitt schnitt durchschnitt keskiarvo meðaltal "
    "check checksum kontrol kontroll kontrolle tarkistus pot stake stakes indsats innsats insats "
    "einsatz panos pott potten pulje potti kasse kassa bock spielwert wert value "
    "wins losses games matches highscore lowscore highest lowest best worst range index",
}
# First names too. They head a figure only beside a name, or where they are repeated.
_ALSO_NAMES: dict[str, Role] = {"stig": "score", "bud": "bid", "won": "tricks"}
_ROWS = {
    "total": "total totals sum sums grandtotal totalpoints totalscore final finalscore Σ ialt "
    "summa totalt summe gesamt yhteensä samtals totale",
    "result": "result",
    "placed": "placed",
    "stopped": "stopped",
    "ignored": "re-entry average avg mean place places rank lives min max winner",
}
# Rather words than names, but somebody may be called so.
RARE_NAMES = ("vika", "ero", "anno", "sija", "aika", "mano", "bock", "pott", "best")
FIRST_NAME = ["firstname", "givenname", "forename", "vorname", "fornavn", "förnamn", "etunimi"]
LAST_NAME = [
    "lastname",
    "surname",
    "familyname",
    "nachname",
    "efternavn",
    "etternavn",
    "efternamn",
    "sukunimi",
]
# Titles of worksheets that add up the others.
SUMMARIES = [
    "summary",
    "standings",
    "total",
    "totals",
    "overview",
    "leaderboard",
    "ranking",
    "statistics",
    "stats",
    "stilling",
    "ställning",
    "oversigt",
    "oversikt",
    "översikt",
    "übersicht",
    "rangliste",
    "gesamt",
    "statistik",
    "yhteenveto",
    "tilanne",
    "classifica",
]
_ORDINALS = (
    "winner first første första erster vinder vinner vinnare sieger voittaja",
    "second runnerup anden andre andra zweiter toinen",
    "third tredje dritter kolmas",
    "fourth fjerde fjärde vierter neljäs",
    "fifth femte fünfter viides",
    "sixth sjette sjätte sechster kuudes",
    "seventh",
    "eighth",
)
_ROW_OF = {folded(word): kind for kind, words in _ROWS.items() for word in words.split()}
_COLUMN_OF: dict[str, Role] = {word: "total" for word, kind in _ROW_OF.items() if kind == "total"}
_COLUMN_OF |= {folded(word): role for role, words in _COLUMNS.items() for word in words.split()}
_PLACE_OF = {word: place for place, words in enumerate(_ORDINALS, 1) for word in words.split()}
_NUMBER = re.compile(r"[-+\N{MINUS SIGN}\N{EN DASH}]?\d[\d.,']*")
_SIGN = "[♠♣♥♦♤♧♡♢❤cdhs]"
_RANK = r"(?:\d\d?|[tjqkabde]|kn)"
_CARD = re.compile(rf"{_RANK}{_SIGN}?|{_SIGN}{_RANK}|\{{[\d,]*\}}")
_CARD_WORDS = re.compile(
    r"(jack|queen|king|ace|knave|knight|es|ess|dame?|kung|konge|knekt|bube|left)"
)
_PLACE = re.compile(r"[=t]?\d\d?(st|nd|rd|th|:[ae]|=)?")
BID_AND_TRICKS = re.compile(r"(\d{1,3}|nil) ?/ ?(\d{1,3})", re.IGNORECASE)
# The roles of columns that hold one player's figures.
FIGURES: tuple[Role, ...] = ("score", "total", "bid", "tricks", "place")

_remembered = lru_cache(maxsize=4096)  # a sheet says the same few things over and over


@_remembered
def heading_role(heading: str) -> Role | None:
    """What a column with this heading is for, if the heading is not somebody's name."""
    word = re.sub(r"[_.:()\[\]-]", "", folded(heading))
    if re.fullmatch(r"unnamed\d+", word):  # as pandas writes a column without a heading
        return "ignored"
    if word in _COLUMN_OF:
        return _COLUMN_OF[word]
    # Short words are left alone, since Arno is not the number of a year.
    stem = re.sub(r"(#|no|nr|nro|number|nummer|id|name)$", "", word)
    counted = re.fullmatch(r"(?:#|no|number|num|antal|antall|anzahl)(?:of)?(.{4,})", word)
    if counted and counted[1] in _COLUMN_OF:
        return "ignored"
    return _COLUMN_OF.get(stem) if len(stem) > 3 or " " in heading.strip() else None


def figure_role(word: str) -> Role | None:
    """Which figure it stands for, where it cannot be a name."""
    role = heading_role(word) or _ALSO_NAMES.get(folded(word))
    return role if role in FIGURES else None


@_remembered
def owned_figure(heading: str) -> tuple[str, Role] | None:
    """Whose figure a column holds, and which: from `Ida bid`, `Bid (Ida)` or `Score 1`."""
    words = list(re.finditer(r"[^\W\d_]+", heading))
    for word in words[-1:] + words[:1]:
        rest = (heading[: word.start()] + heading[word.end() :]).strip(" _-:.,/()[]")
        if rest and (role := figure_role(word[0])):
            return re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]s$", "", rest), role
    return None


@_remembered
def heads_names(heading: str) -> bool:
    """Such as `Player`, `Team A`, `P1` or `player2_name`."""
    bare = re.sub(r"\d+|[ _][A-Ha-h]$", "", heading)
    return heading_role(bare) in ("name", "team") or bool(re.fullmatch(r"[pP]\d\d?", heading))


@_remembered
def place_headed(heading: str) -> int | None:
    """From `1st`, `2.`, `Place 3` or `Winner`."""
    words = [w for w in re.findall(r"\d+|[^\W\d_]+", heading) if heading_role(w) != "place"]
    text = folded("".join(words))
    number = re.fullmatch(r"(\d\d?)(st|nd|rd|th|[ae])?", text)
    return int(number[1]) if number else _PLACE_OF.get(text)


@_remembered
def counted_heading(heading: str) -> tuple[str, int] | None:
    """What a heading such as `3`, `R3` or `Game 3` counts, a `round` or a `match`, and which."""
    found = re.fullmatch(r"(\D{0,12}?)[#._]?(\d{1,4})(?:[.,]0*)?", folded(heading))
    if not found:
        return None
    role = "round" if found[1] in ("", "r", "h") else heading_role(found[1])
    if role in ("match", "game", "period") or found[1] in ("g", "m"):
        return "match", int(found[2])
    return ("round", int(found[2])) if role == "round" else None


@_remembered
def row_kind(label: str) -> str | None:
    return _ROW_OF.get(folded(label).strip(".:="))


@_remembered
def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(folded(text)))


@_remembered
def is_score(text: str, cards: bool) -> bool:
    typed = folded(text)
    if is_number(text) or BID_AND_TRICKS.fullmatch(typed):
        return True
    if _PLACE.fullmatch(typed) and not typed.startswith("t"):
        return True
    return cards and bool(
        _CARD.fullmatch(typed) or _CARD_WORDS.fullmatch(typed) or " of " in text.lower()
    )


def is_name(text: str) -> bool:
    """Whether a cell could be one, rather than a score, a mark or a label."""
    return any(map(str.isalpha, text)) and not is_score(text, False) and not counted_heading(text)


@_remembered
def round_number(label: str) -> int | None:
    """From `3`, `3.`, `3.0`, `R3` or `Round 3`."""
    found = re.fullmatch(r"\D{0,12}?(\d{1,6})([.,]0*|\)|:)?", folded(label))
    return int(found[1]) if found else None
