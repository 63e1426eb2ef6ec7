"""Choosing the painter. SDL takes Mesa's emulator for a GPU, though our own blits are far faster."""

import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.engine import sdl
from game.engine.drawing.painter import Painter
from game.engine.drawing.surface_painter import SurfacePainter
from game.engine.drawing.texture_painter import TexturePainter

DEVICE_FOLDER = Path("/dev")
DEVICES = ("dri/renderD*", "nvidia[0-9]*", "dxg", "mali*")  # on Linux, every GPU is reached through one
EMULATORS = ("llvmpipe", "softpipe", "swrast", "software rasterizer", "gdi generic")


def painter_for(window: pygame.Window) -> Painter[Any]:
    chosen = os.environ.get("SDL_RENDER_DRIVER")
    if chosen != "software" and (chosen or may_have_gpu()):
        with suppress(RuntimeError):  # there is no GPU
            painter = TexturePainter(window)
            if chosen or not any(name in sdl.opengl_renderer().lower() for name in EMULATORS):
                return painter
            painter.close()
    if pygame.display.get_driver() == "x11":  # or even a plain surface is shown through the emulator
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return SurfacePainter(window.get_surface, partial(sdl.show_areas, window))


def may_have_gpu() -> bool:
    """Asking OpenGL would tell for certain, but it loads the emulator, which then stays in memory."""
    return sys.platform != "linux" or any(any(DEVICE_FOLDER.glob(pattern)) for pattern in DEVICES)
