"""One player's name and face: making a player, and changing one."""

from collections.abc import Callable, Container
from functools import partial

from game.core.player.names import FACES, FREE_FACES
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, Composing
from game.i18n import tr
from game.scenes.players.lists import PlayerList
from game.scenes.players.name_entry import NameEntry
from game.scenes.players.widgets import FaceButton
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Confirm, Dialog
from game.ui import emblems, theme


class Profile(Dialog):
    def __init__(
        self, app: App, accent: str, title: str, name: str, face: str, prizes: Container[str] = ()
    ) -> None:
        super().__init__(app, accent, title, 760, 530)
        self.name = name
        self.face = face
        self.commands = self.foot
        faces = [each for each in FACES if each in FREE_FACES or each in prizes]
        in_a_row = -(-len(faces) // 2)
        for index, each in enumerate(faces):
            row, column = divmod(index, in_a_row)
            box = self.inside.row(204 + row * 100, 88).columns(in_a_row, 12)[column]
            self.widgets.append(FaceButton(self.stage, each, box, lambda: self.face, self.wear))

    @property
    def note(self) -> str:
        raise NotImplementedError

    def wear(self, face: str) -> None:
        raise NotImplementedError

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        top = self.inside.row(58, 132)
        canvas.draw(emblems.face(self.face, 128), top.column(0, 130).centre)
        words = top.column(154, top.w - 154)
        canvas.text(self.name, words.row(6, 64), theme.DISPLAY.sized(48))
        canvas.paragraph(self.note, Box(words.x, words.y + 74, words.w, 56), theme.SMALL.sized(18))


class NewPlayer(Profile):
    """Each face comes with a name, so nobody has to spell. Nothing is saved until they choose to play."""

    def __init__(self, app: App, accent: str) -> None:
        title = tr("Who is playing?") if app.roster.is_nameless else tr("New player")
        face = app.roster.spare_face()
        super().__init__(app, accent, title, app.roster.name_for(face), face)
        self._is_typed = False
        self._is_known = False
        self._inherits = app.roster.is_nameless and app.roster.games_played(app.roster.player) > 0
        row = self.commands
        self.add_button("cancel", row.column(0, 150), tr("Cancel"), self.go_back)
        self.add_button("name", row.column(162, 220), tr("Type a name"), self._ask_name)
        self._play = self.add_button("play", row.column(-302, 302), "", self.close_then(self._join))
        self._call(self.name)

    @property
    def note(self) -> str:
        if self._is_known:
            return tr("{name} already plays here, and will carry on.", name=self.name)
        if self._inherits:
            return tr("What you have played so far goes under this name.")
        return tr("Pick a face. You can change the face and the name later.")

    def wear(self, face: str) -> None:
        self.face = face
        self._call(self.name if self._is_typed else self.app.roster.name_for(face))

    def resume(self) -> None:
        super().resume()
        self.stage.input.keyboard.start_name(self.inside.row(58, 132))

    def suspend(self) -> None:
        super().suspend()
        self.stage.input.keyboard.stop_name()

    def on_action(self, action: Action) -> None:
        if isinstance(action, Composing) and action.text:
            self._ask_name()
        else:
            super().on_action(action)

    def on_typed(self, character: str) -> None:
        if character.isalnum():
            self._ask_name().add(character)

    def _ask_name(self) -> NameEntry:
        entry = NameEntry(
            self.app, self.accent, tr("It is shown in the top tens."), self.name, self._take_name
        )
        self.open(entry)
        return entry

    def _take_name(self, name: str) -> None:
        known = None if self.app.roster.is_nameless else self.app.roster.find(name)
        self._is_typed |= name != self.name
        self._is_known = known is not None
        if known:
            self.face = self.app.roster.face_of(known)
        self._call(known or name)

    def _call(self, name: str) -> None:
        self.name = name
        self._play.label = tr("Play as {name}", name=name)
        self.focus = self._play

    def _join(self) -> None:
        self.app.roster.change_player(self.name, self.face)


class EditPlayer(Profile):
    def __init__(self, app: App, accent: str, name: str) -> None:
        super().__init__(
            app, accent, tr("Edit player"), name, app.roster.face_of(name), app.trophies.prizes(name)
        )
        rename, merge, remove, done = self.commands.columns(4, 12)
        self.add_button("rename", rename, tr("Rename"), self._ask_name)
        self.add_button("merge", merge, tr("Merge"), self._ask_whom).is_enabled = bool(self._others())
        self.add_button("remove", remove, tr("Remove"), self._offer_removal)
        self.focus = self.add_button("done", done, tr("Done"), self.go_back)

    @property
    def note(self) -> str:
        return tr("Pick a face. If one person has two names here, merge them.")

    def wear(self, face: str) -> None:
        self.face = face
        self.app.roster.edit(self.name, self.name, face)

    def _others(self) -> list[str]:
        return [name for name in self.app.roster.names() if name != self.name]

    def _ask_name(self) -> None:
        note = tr("A new name for {name}", name=self.name)
        self.open(NameEntry(self.app, self.accent, note, self.name, self._offer_name))

    def _offer_name(self, name: str) -> None:
        known = self.app.roster.find(name)
        if known and known != self.name:
            self._offer_merge(known)
        elif name != self.name:
            text = tr("{old} becomes {new}, and keeps every game, score and word.", old=self.name, new=name)
            self._confirm(tr("Rename player?"), text, tr("Rename"), partial(self._rename, name))

    def _rename(self, name: str) -> None:
        self.app.roster.edit(self.name, name, self.face)
        self.name = name

    def _ask_whom(self) -> None:
        note = tr("Who takes over all that {name} has played?", name=self.name)
        self.open(
            PlayerList(self.app, self.accent, tr("Merge players"), note, self._others(), self._offer_merge)
        )

    def _offer_merge(self, other: str) -> None:
        text = tr(
            "{old} becomes part of {new}, for good. Where both played a deal, only the first try ranks.",
            old=self.name,
            new=other,
        )
        merge = partial(self.app.roster.merge, self.name, other)
        self._confirm(tr("Merge players?"), text, tr("Merge"), self.close_then(merge))

    def _offer_removal(self) -> None:
        text = tr("{name} goes for good, with all their games, scores and words.", name=self.name)
        remove = partial(self.app.roster.remove, self.name)
        self._confirm(tr("Remove player?"), text, tr("Remove"), self.close_then(remove))

    def _confirm(self, title: str, text: str, yes: str, action: Callable[[], None]) -> None:
        self.open(Confirm(self.app, self.accent, title, text, yes, action))
