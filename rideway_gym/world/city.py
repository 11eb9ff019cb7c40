"""A city's gazetteer, which finds places as people and models write them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from rideway_gym.locales import CHINESE
from rideway_gym.support.documents import read_data
from rideway_gym.world.places import KINDS, Place, straight_km

CITY_FOLDER = Path(__file__).parent / "cities"
SNAP_KM = 0.2

_NOISE = re.compile(r"[\W_]+")
_PARTS = re.compile(r"[()\[\]【】,、;\s]+")
_COORDINATES = re.compile(r"\W*(\d{1,3}\.\d+)[^\d.]+(\d{1,3}\.\d+)\W*")

# The gazetteers are in the cities' own language, whichever an episode is played in.
_PATTERNS = CHINESE.patterns


def normalise(text: str) -> str:
    """Fold away width, case, spaces and punctuation."""
    folded = _NOISE.sub("", unicodedata.normalize("NFKC", text).lower())
    return _PATTERNS["numbered_terminal"].sub(lambda match: f"t{CHINESE.numbers_in(match[1])[0]}", folded)


def _pattern_for(template: str, **names: str) -> re.Pattern[str]:
    return re.compile(_PATTERNS.sources[template].format_map({key: re.escape(name) for key, name in names.items()}))


class City:
    """The places of one city. It never changes, and all its tasks share it."""

    def __init__(self, name: str, plate: str, places: Iterable[Place], province: str = "") -> None:
        self.name, self.plate, self.province, self.places = name, plate, province, tuple(places)
        self._prefix = _pattern_for("city_prefix", province=province[:-1], city=name)
        self._names = [(normalise(name), place) for place in self.places for name in (place.name, *place.aliases)]
        self._districts = {match[0] for place in self.places if (match := _PATTERNS["district"].match(place.address))}
        names, groups, kind_words = defaultdict(list), defaultdict(list), CHINESE.vocabulary["kinds"]
        for key, place in self._names:
            names[key].append(place)
        for place in self.places:
            address = normalise(place.address)
            for key in (normalise(place.group), address, address + normalise(place.name), *kind_words[place.kind]):
                groups[key].append(place)
        self._index = {key: tuple(dict.fromkeys(found)) for key, found in (groups | names).items() if key}
        self.by_kind = {kind: tuple(place for place in self.places if place.kind == kind) for kind in KINDS}
        own_names = (_PATTERNS["airport_name"].search(place.name) for place in self.by_kind["airport"])
        self._airport_names = sorted({match[1] for match in own_names if match})
        self._as_written = {place.name: (place,) for place in self.places}

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared_city, (self.name, self.plate, self.places, self.province)

    def with_places(self, places: tuple[Place, ...]) -> "City":
        """This city and a task's own places, which replace any of the same name."""
        own = {place.name for place in places}
        kept = tuple(place for place in self.places if place.name not in own)
        return _shared_city(self.name, self.plate, places + kept, self.province)

    def find(self, text: str) -> tuple[Place, ...]:
        """Every place that the text may mean: one if it is clear, several if it is ambiguous, none if unknown."""
        if found := self._as_written.get(text) or self._index.get(text):
            return found
        if coordinates := _COORDINATES.fullmatch(text):
            return self._at(*sorted(map(float, coordinates.groups()), reverse=True))
        key = normalise(text)
        return self._by_name(key) or self._by_parts(text) or self._by_airport(key)

    def is_area(self, text: str) -> bool:
        """Whether the text names just the city or a district."""
        rest = self._without_city(normalise(text))
        return not rest or rest in self._districts

    def similar(self, text: str) -> list[Place]:
        """Suggestions for a name that was not found."""
        from rapidfuzz import fuzz, process  # most episodes never need it, and it slows the import

        keys = [key for key, _ in self._names]
        hits = process.extract(self._without_city(normalise(text)), keys, scorer=fuzz.ratio, score_cutoff=50, limit=5)
        return list(dict.fromkeys(self._names[position][1] for _, _, position in hits))[:3]

    def _without_city(self, key: str) -> str:
        return self._prefix.sub("", key, count=1)

    def _at(self, lng: float, lat: float) -> tuple[Place, ...]:
        point = Place("", lng, lat)
        nearest = min(self.places, key=lambda place: straight_km(point, place))
        return (nearest,) if straight_km(point, nearest) <= SNAP_KM else ()

    def _by_name(self, key: str) -> tuple[Place, ...]:
        if self.is_area(key):
            return ()
        local = self._without_city(key)
        district = _PATTERNS["district"].match(local)
        bare = local[district.end() :] if district and district[0] in self._districts else local
        spellings = [key, local, bare, self.name + bare]
        while (shorter := _PATTERNS["spot"].sub("", bare)) not in (bare, ""):
            spellings += [bare := shorter, self.name + shorter]
        for spelling in spellings:
            if spelling in self._index:
                return self._index[spelling]
        if len(bare) < 2:
            return ()
        found = [place for name, place in self._names if bare in name or bare in place.group]
        if not found and len(bare) >= 4:  # an abbreviation keeps the characters in order
            found = [place for name, place in self._names if bare[0] in name and abbreviates(bare, name)]
        return tuple(dict.fromkeys(found))

    def _by_airport(self, key: str) -> tuple[Place, ...]:
        """An airport with its own city before it, which need not be this one, or with a terminal that it has alone."""
        spellings = [key]
        for name in self._airport_names:
            start = _pattern_for("this_airport", name=name).search(key)
            if start and _PATTERNS["any_city"].fullmatch(key, 0, start.start()):
                spellings.append(key[start.start() :])
        for spelling in spellings:
            if found := self._airports(spelling):
                return found
            without_terminal, has_terminal = _PATTERNS["terminal_to_the_end"].subn("", spelling)
            found = self._airports(without_terminal) if has_terminal else ()
            if len(found) == 1 and not _PATTERNS["terminal_to_the_end"].search(normalise(found[0].name)):
                return found
        return ()

    def _airports(self, key: str) -> tuple[Place, ...]:
        return tuple(place for place in self._by_name(key) if place.kind == "airport")

    def _by_parts(self, text: str) -> tuple[Place, ...]:
        """A name with its address or another name beside it: the parts that are known must agree."""
        parts = _PARTS.split(unicodedata.normalize("NFKC", text))
        known = [found for part in parts[:6] if len(parts) > 1 and (found := self._by_name(normalise(part)))]
        return tuple(place for place in known[0] if all(place in found for found in known)) if known else ()


def abbreviates(short: str, name: str) -> bool:
    rest = iter(name)
    return all(character in rest for character in short)


@lru_cache(maxsize=256)
def _shared_city(name: str, plate: str, places: tuple[Place, ...], province: str) -> City:
    return City(name, plate, places, province)


@cache
def city_keys() -> tuple[str, ...]:
    """The cities that ship with the package, in pinyin."""
    return tuple(sorted(path.stem for path in CITY_FOLDER.glob("*.yaml")))


@cache
def load_city(key: str) -> City:
    data = read_data(CITY_FOLDER / f"{key}.yaml")
    places = tuple(
        Place(
            entry["name"],
            float(entry["at"][0]),
            float(entry["at"][1]),
            kind,
            entry["address"],
            tuple(entry.get("aliases", ())),
            entry.get("group", ""),
        )
        for kind, entries in data["places"].items()
        for entry in entries
    )
    return _shared_city(data["name"], data["plate"], places, data.get("province", ""))
