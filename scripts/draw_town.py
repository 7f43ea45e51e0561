"""Draw Musterstadt into fixtures/town.osm. The same script always gives the same file.

An old town inside a ring, seven roads out, and lanes between them. Positions are metres east and
north of the market. The numbers are from a Berlin range that is reserved for fiction.
"""

import math
import random
from itertools import count, pairwise
from pathlib import Path
from xml.etree import ElementTree as ET

LAT, LON = 51.16, 10.45
HOME = (70.0, -110.0)
TOWN = {"addr:postcode": "12345", "addr:city": "Musterstadt", "addr:country": "DE"}

ROADS = {
    8: "Vorlagenstraße",
    62: "Platzhalterallee",
    104: "Blaupausenstraße",
    158: "Entwurfstraße",
    212: "Schablonenstraße",
    262: "Attrappenallee",
    318: "Probestraße",
}
RINGS = {170: "Kringelgasse", 380: "Musterring", 900: "Modellgürtel"}
LANE_STARTS = (
    "Fabel Märchen Flausen Kulissen Skizzen Wolken Traum Sagen Luftschloss Tinten Papier Reim"
    " Einhorn Kobold Zwergen Drachen Nixen Riesen Wichtel Feen Rätsel Mondschein Irrlicht Kritzel"
)
LANE_ENDS = ("weg", "gasse", "steig", "pfad", "winkel", "zeile", "bogen", "stieg")

SERVICES = {"delivery": "yes", "takeaway": "yes", "reservation": "yes"}
FAST = {"amenity": "fast_food", "delivery": "yes", "takeaway": "yes"}
# On different days, so that one of the two always says "opens Tuesday 09:00" or the like.
DAYS, NIGHTS = "Tu,Th,Sa 09:00-18:00; PH off", "We,Fr,Su 18:00-24:00"
AWAY = 'off "Betriebsferien"'

# For each category, the businesses that are always open, nearest first. That order is their role.
ROLES: dict[str, list[tuple[str, dict[str, str]]]] = {
    "amenity=restaurant": [
        ("Trattoria Fantasia", {"cuisine": "italian;pizza", **SERVICES}),
        ("Pizzeria Pi mal Daumen", {"cuisine": "pizza", **SERVICES}),
        ("Osteria Luftschloss", {"cuisine": "pizza;mediterranean", **SERVICES}),
        ("Gasthaus zum Einhorn", {"cuisine": "german", **SERVICES}),
        ("Curryhaus Fata Morgana", {"cuisine": "indian", "diet:vegan": "yes", **SERVICES}),
        ("Döner Wolkenkuckuck", {"cuisine": "kebab", **FAST}),
        ("Sushi Papierkranich", {"cuisine": "sushi;japanese", **SERVICES}),
        ("Burger Seemannsgarn", {"cuisine": "burger", **FAST}),
    ]
} | {
    category: [(name, {}) for name in names.split(", ")]
    for category, names in {
        "amenity=pharmacy": "Placebo-Apotheke, Apotheke am Wunschbrunnen, Drachen-Apotheke, "
        "Sterntaler-Apotheke, Apotheke zum Zaubertrank",
        "shop=car_repair": "Autohaus Siebenmeilen, Kfz-Werkstatt Schraubenzwerg, "
        "Garage Kürbiskutsche, Motorenwerk Perpetuum, Werkstatt Fliegender Teppich",
        "shop=car_parts": "Autoteile Fünftes Rad, Teilelager Wunderkerze, Zubehör Blinkerwasser, "
        "Ersatzteile Tausendschräubchen",
        "amenity=dentist": "Zahnarztpraxis Dr. Zahnfee, Praxis Dr. Nussknacker, "
        "Zahnärzte am Lebkuchenhaus, Praxis Dr. Säbelzahn",
        "amenity=doctors": "Hausarztpraxis Dr. Allwissend, Praxis am Jungbrunnen, "
        "Praxis Dr. Pudelwohl",
        "amenity=veterinary": "Tierarztpraxis Gestiefelter Kater, Tierklinik Wolpertinger, "
        "Praxis Froschkönig",
        "shop=hairdresser": "Salon Rapunzels Turm, Friseur Drei Goldene Haare, Salon Struwwelkopf",
        "craft=plumber": "Sanitär Wassernixe, Rohrdienst Klabautermann, Installateur Regentrude",
        "craft=electrician": "Elektro Irrlicht, Elektro Wunderlampe, Stromwerk Glühwürmchen",
        "craft=locksmith": "Schlüsseldienst Sesam-öffne-dich, Schlosserei Goldener Schlüssel, "
        "Schlüsseldienst Simsalabim",
        "amenity=social_facility": "Pflegehaus Frau Holle, Seniorenstift Dornröschen, "
        "Tagespflege Gute Fee",
        "shop=hardware": "Eisenwaren Eisenhans, Baumarkt Heinzelmännchen, Werkzeug Sieben Zwerge",
        "shop=bicycle": "Radhaus Wirbelwind, Fahrräder Drahteinhorn, Zweirad Hase und Igel",
    }.items()
}

# Those that show an exclusion: name, category, metres from home, and tags. "" removes a tag.
OTHERS = [
    ("Ristorante Dolce Far Niente", "amenity=restaurant", 330, {"opening_hours": AWAY}),
    ("Imbiss Stille Post", "amenity=fast_food", 450, {"phone": ""}),
    ("Taverne Irgendwann", "amenity=restaurant", 1150, {"opening_hours": "", "cuisine": "greek"}),
    ("Suppenküche Tischlein-bleib-hier", "amenity=fast_food", 610, dict.fromkeys(SERVICES, "no")),
    ("Mittagstisch Schlaraffenland", "amenity=restaurant", 1300, {"opening_hours": DAYS}),
    ("Nachtlokal Geisterstunde", "amenity=restaurant", 1420, {"opening_hours": NIGHTS}),
    ("Siebenschläfer-Apotheke", "amenity=pharmacy", 400, {"opening_hours": AWAY}),
    ("Tarnkappen-Apotheke", "amenity=pharmacy", 560, {"phone": ""}),
    ("Orakel-Apotheke", "amenity=pharmacy", 1180, {"opening_hours": ""}),
    ("Sonnenuhr-Apotheke", "amenity=pharmacy", 1330, {"opening_hours": DAYS}),
    ("Nachteulen-Apotheke", "amenity=pharmacy", 1460, {"opening_hours": NIGHTS}),
    ("Werkstatt Winterschlaf", "shop=car_repair", 720, {"opening_hours": AWAY}),
    ("Praxis Dr. Rumpelstilz", "amenity=dentist", 640, {"phone": ""}),
]
# Drawn after the others, whose places and numbers so stay the same.
LATER = {
    "tourism=hotel": "Hotel Erbsenprinzessin, Pension Knusperhaus, Gasthof Vier Musikanten, "
    "Hotel Hundertjähriger Schlaf",
    "healthcare=psychotherapist": "Praxis Sorgenfresser, Psychotherapie am Wünschelweg, "
    "Praxis Hans im Glück, Privatpraxis Goldesel, Praxis Spieglein",
    "healthcare=physiotherapist": "Physio Stehaufmännchen, Praxis Gummibaum, Physio Hampelmann",
    "amenity=doctors+healthcare:speciality=dermatology": "Hautarztpraxis Allerleirauh, "
    "Praxis Dr. Bärenhäuter, Praxis Dr. Schneeweißchen",
    "amenity=doctors+healthcare:speciality=orthopaedics": "Orthopädie Dr. Hinkebein",
}
MAPPED_TWICE = ("Gasthaus zum Einhorn", "Drachen-Apotheke")
INQUISITIVE = "Zahnärzte am Lebkuchenhaus"
COURTYARD = "Pflegehaus Frau Holle"

XY = tuple[float, float]
Tags = dict[str, str]


class Drawing:
    def __init__(self) -> None:
        self.elements: list[ET.Element] = []
        self.streets: list[tuple[str, list[XY]]] = []
        # Far above any real id, since favourites and corrections are kept by id.
        self._ids = count(900_000_000_001)

    def add(self, kind: str, tags: Tags, **attributes: str) -> ET.Element:
        element = ET.Element(kind, id=str(next(self._ids)), **attributes)
        element.extend(ET.Element("tag", k=key, v=value) for key, value in tags.items() if value)
        self.elements.append(element)
        return element

    def node(self, at: XY, tags: Tags) -> str:
        lat = LAT + at[1] / 111_195
        lon = LON + at[0] / 111_195 / math.cos(math.radians(LAT))
        return self.add("node", tags, lat=f"{lat:.5f}", lon=f"{lon:.5f}").attrib["id"]

    def way(self, line: list[XY], tags: Tags) -> str:
        nodes = {point: self.node(point, {}) for point in dict.fromkeys(line)}
        way = self.add("way", tags)
        way.extend(ET.Element("nd", ref=nodes[point]) for point in line)
        return way.attrib["id"]

    def building(self, at: XY, size: float, tags: Tags) -> str:
        corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]
        return self.way([(at[0] + x * size, at[1] + y * size) for x, y in corners], tags)

    def street(self, name: str, kind: str, line: list[XY]) -> None:
        self.way(line, {"highway": kind, "name": name})
        self.streets.append((name, line))

    def write(self, path: Path) -> None:
        order = ("node", "way", "relation")
        elements = sorted(self.elements, key=lambda element: order.index(element.tag))
        lines = [ET.tostring(element, "unicode").replace(" />", "/>") for element in elements]
        head = ['<?xml version="1.0" encoding="UTF-8"?>', '<osm version="0.6" generator="Muster">']
        path.write_text("\n".join([*head, *lines, "</osm>", ""]), "utf-8")


def polar(radius: float, degrees: float) -> XY:
    """A warped polar grid: streets that share a radius and an angle meet, but none is straight."""
    angle = math.radians(degrees)
    reach = radius * (
        1 + 0.11 * math.sin(2 * angle + 0.6) + 0.06 * math.sin(3 * angle + radius / 500)
    )
    angle += 0.11 * math.sin(radius / 330 + 2 * angle) * min(radius / 500, 1)
    return reach * math.cos(angle) * 1.08, reach * math.sin(angle) * 0.92


def between(start: XY, end: XY) -> list[XY]:
    """A line from one radius and angle to another."""
    length = abs(end[0] - start[0]) + math.radians(abs(end[1] - start[1])) * start[0]
    steps = max(round(length / 75), 2)
    return [
        polar(*(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))
        for step in range(steps + 1)
    ]


def draw_streets(town: Drawing, dice: random.Random) -> None:
    names = [start + end for start in LANE_STARTS.split() for end in LANE_ENDS]
    dice.shuffle(names)
    town.street("Marktplatz", "pedestrian", [polar(45, angle) for angle in (*ROADS, 8)])
    for angle, name in ROADS.items():
        town.street(name, "secondary", between((45, angle), (1900, angle)))
    for radius, name in RINGS.items():
        town.street(name, "tertiary", between((radius, 0), (radius, 360)))
    for left, right in pairwise([*ROADS, 368]):
        outskirts = [1060, 1230, 1400][: dice.randint(1, 3)]
        radii = [170, 380, dice.randint(520, 570), dice.randint(700, 750), 900, *outskirts]
        for inner, outer in pairwise(radii):
            if outer not in RINGS:
                town.street(names.pop(), "residential", between((outer, left), (outer, right)))
            blocks = max(round(math.radians(right - left) * outer / 260), 2)
            for block in range(1, blocks):
                angle = left + (right - left) * (block + dice.uniform(-0.25, 0.25)) / blocks
                end = (outer + (90 if outer == radii[-1] else 0), angle + dice.uniform(-2, 2))
                town.street(names.pop(), "residential", between((inner, angle), end))
    town.street("Beispielweg", "residential", [polar(45, 290), (58, -112), polar(170, 292)])


def plots(town: Drawing) -> list[tuple[XY, Tags]]:
    """A house beside the middle of every piece of street."""
    found = []
    for name, line in town.streets[:-1]:
        for number, (a, b) in enumerate(pairwise(line), 1):
            side = (14 if number % 2 else -14) / math.dist(a, b)
            at = (a[0] + b[0]) / 2 + (a[1] - b[1]) * side, (a[1] + b[1]) / 2 + (b[0] - a[0]) * side
            found.append((at, {"addr:street": name, "addr:housenumber": str(number), **TOWN}))
    return found


def businesses() -> list[tuple[str, str, int, Tags]]:
    listed = []
    for group, (category, members) in enumerate(ROLES.items()):
        first, step = (170, 115) if group == 0 else (190 + 25 * group, 170)
        for role, (name, tags) in enumerate(members, 1):
            listed.append(
                (name, category, first + step * (role - 1), {**tags, "muster:role": str(role)})
            )
    return listed + OTHERS


def later_businesses() -> list[tuple[str, str, int, Tags]]:
    return [
        (name, category, 900 + 30 * group + 100 * role, {"muster:role": str(role)})
        for group, (category, names) in enumerate(LATER.items())
        for role, name in enumerate(names.split(", "), 1)
    ]


def draw_businesses(town: Drawing, dice: random.Random) -> None:
    free = plots(town)
    for serial, (name, category, metres, own) in enumerate(businesses() + later_businesses(), 1):
        at, address = dice.choice([p for p in free if abs(math.dist(p[0], HOME) - metres) < 40])
        free = [plot for plot in free if math.dist(plot[0], at) > 45]
        kind = dict(tag.split("=") for tag in category.split("+"))
        basics = {"name": name, **kind, "muster:demo": "yes"}
        phone = {"phone": f"+49 30 23125{100 + serial}"}
        tags = {**basics, **phone, "opening_hours": "24/7", **address, **own}
        tags |= {"muster:asks": "insurer"} if name == INQUISITIVE else {}
        if name == COURTYARD:
            rings = {"outer": town.building(at, 12, {}), "inner": town.building(at, 5, {})}
            relation = town.add("relation", {"type": "multipolygon", "building": "yes", **tags})
            relation.extend(ET.Element("member", type="way", ref=rings[r], role=r) for r in rings)
        elif serial % 5 == 0:
            town.building(at, 8, {"building": "yes", **tags})
        else:
            town.node(at, tags)
        if name in MAPPED_TWICE:
            town.building((at[0] + 9, at[1] + 6), 10, {"building": "yes", **basics, **phone})


def main(path: Path = Path(__file__).parents[1] / "fixtures" / "town.osm") -> None:
    town, dice = Drawing(), random.Random(12345)
    draw_streets(town, dice)
    draw_businesses(town, dice)
    town.node((0, 0), {"place": "town", "name": "Musterstadt"})
    for number in range(4):
        at = HOME[0] + 6 * number, HOME[1] - 14 * number
        town.node(at, {"addr:street": "Beispielweg", "addr:housenumber": str(number + 1), **TOWN})
    # A regional calendar keeps the town's ordinary hours from turning unknown on a holiday.
    town.add("relation", {"type": "boundary", "boundary": "administrative", "ISO3166-2": "DE-TH"})
    town.write(path)


if __name__ == "__main__":
    main()
