"""The engine's parts, as a scene sees them."""

from game.engine.audio import Audio
from game.engine.drawing.canvas import Accessibility
from game.engine.drawing.display import Display
from game.engine.input.reader import Input
from game.engine.scene import SceneStack
from game.engine.tween import Timeline


class Stage:
    def __init__(self, display: Display) -> None:
        self.display = display
        self.input = Input(display.to_layout)
        self.audio = Audio()
        self.timeline = Timeline()
        self.accessibility = Accessibility()
        self.stack = SceneStack()

    def close(self) -> None:
        self.audio.close()
        self.input.pads.close()
        self.display.close()
