"""Text for the player, through gettext. It lives here because the lexicon speaks too, and imports no game."""

from gettext import NullTranslations

_in_use = NullTranslations()


def use_translations(translations: NullTranslations) -> None:
    global _in_use
    _in_use = translations


def tr(text: str, /, **fields: object) -> str:
    """A whole sentence or label, translated, with its {named} fields filled in."""
    return _filled(_in_use.gettext(text), fields) if text else ""


def tr_n(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is a field too."""
    return _filled(_in_use.ngettext(one, many, count), fields | {"count": count})


def N_(text: str) -> str:
    """Marks a constant for translation. Whatever shows it calls `tr`, so the language can change."""
    return text


def numeral(value: float, form: str = ",") -> str:
    """With the language's own marks for thousands and decimals. `form` is as for `format`."""
    if (plain := format(value, form)).isdigit():
        return plain
    # Translators: this number, as your language writes it. Keep its five digits and two marks.
    _, thousands, _, _, _, point, _ = list(_in_use.gettext(N_("1,234.5")))
    return plain.translate({ord(","): thousands, ord("."): point})


def _filled(template: str, fields: dict[str, object]) -> str:
    shown = {name: numeral(value) if type(value) is int else value for name, value in fields.items()}
    return template.format_map(shown)
