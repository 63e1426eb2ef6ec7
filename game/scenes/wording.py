"""Numbers, as the screens say them."""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(place: int) -> str:
    """For the places of a top ten."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
