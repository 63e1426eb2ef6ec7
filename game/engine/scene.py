"""Scenes, and the stack that holds them."""

from collections import deque
from collections.abc import Callable, Hashable

from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Action


class Scene:
    """Only the top scene gets input and updates."""

    is_overlay = False  # an overlay is drawn over the scene beneath it
    is_pause = False  # the player has stepped away, so the screensaver may start
    scenery: str = ""  # its place, which names a sprite in assets/sprites/places and chooses the music

    @property
    def lifts_music(self) -> bool:
        """Whether play is tense. Only the top scene is asked."""
        return False

    def appear(self) -> None:
        """It has come into view."""

    def resume(self) -> None:
        """It has come to the top, for the first time or again."""

    def suspend(self) -> None:
        """It has been covered or removed."""

    def close(self) -> None:
        """It has been removed for good."""

    def handle(self, action: Action) -> None:
        """One thing that the player did."""

    def update(self) -> None:
        """One tick, a sixtieth of a second."""

    def work(self) -> bool:
        """Take one short step of a long search. Returns whether there is more to do."""
        return False

    def watched(self) -> Hashable:
        """Whatever it shows that can change with no input and no animation. A change redraws it."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class SceneStack:
    """Changes wait for `commit`, so a scene is never removed while its own code is running."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._changes: deque[Callable[[list[Scene]], list[Scene]]] = deque()

    @property
    def top(self) -> Scene | None:
        return self.scenes[-1] if self.scenes else None

    def push(self, scene: Scene) -> None:
        self._changes.append(lambda scenes: [*scenes, scene])

    def pop(self) -> None:
        self._changes.append(lambda scenes: scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._changes.append(lambda scenes: [*scenes[:-1], scene])

    def unwind(self, keep: int) -> None:
        """Remove all but the bottom `keep` scenes. With none left, the loop ends."""
        self._changes.append(lambda scenes: scenes[:keep])

    def clear(self) -> None:
        """At once, and dropping any waiting changes. This is for after an error."""
        self._changes.clear()
        top, self.scenes = self.top, []
        if top:
            top.suspend()

    def commit(self) -> bool:
        """Apply the waiting changes. Returns whether there were any."""
        if not self._changes:
            return False
        before, was_in_view, was_stacked = self.top, self.in_view, self.scenes
        while self._changes:
            self.scenes = self._changes.popleft()(self.scenes)
        for scene in self.in_view:
            if scene not in was_in_view:
                scene.appear()
        if self.top is not before:
            if before:
                before.suspend()
            if self.top:
                self.top.resume()
        for scene in was_stacked:
            if scene not in self.scenes:
                scene.close()
        return True

    @property
    def in_view(self) -> list[Scene]:
        """The top scene, over the nearest full one. Overlays between the two would only clutter."""
        full = [scene for scene in self.scenes if not scene.is_overlay]
        return full[-1:] + [scene for scene in self.scenes[-1:] if scene.is_overlay]
