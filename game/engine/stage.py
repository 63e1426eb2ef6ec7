"""The engine's parts, as a scene sees them."""

from game.engine.audio import Audio
from game.engine.canvas import Sight
from game.engine.display import Display
from game.engine.input import Input
from game.engine.scene import SceneStack
from game.engine.tween import Timeline


class Stage:
    def __init__(self, display: Display) -> None:
        self.display = display
        self.input = Input(display.to_layout)
        self.audio = Audio()
        self.timeline = Timeline()
        self.sight = Sight()
        self.stack = SceneStack()

    def close(self) -> None:
        self.audio.close()
        self.input.pads.close()
        self.display.close()
