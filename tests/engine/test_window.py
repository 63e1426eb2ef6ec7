"""Which painter a window gets, and what it remembers through fullscreen."""

import os
from unittest.mock import Mock

import pygame
import pytest
from pygame._sdl2.video import Renderer

from game.engine import sdl
from game.engine.drawing import gpu, texture_painter
from game.engine.drawing.display import MINIMUM_SIZE


@pytest.mark.parametrize(
    ("device", "renderer", "chosen", "has_gpu"),
    [
        ("dri/renderD128", "AMD Custom GPU 0405", "", True),
        ("nvidia0", "", "", True),
        ("dri/renderD128", "llvmpipe (LLVM 15.0.6, 256 bits)", "", False),
        ("null", "never asked", "", False),
        ("dri/renderD128", "AMD Custom GPU 0405", "software", False),
        ("null", "llvmpipe (LLVM 15.0.6, 256 bits)", "opengl", True),
    ],
)
def test_an_emulator_is_not_taken_for_a_gpu(driver, monkeypatch, tmp_path, device, renderer, chosen, has_gpu):
    (tmp_path / "dri").mkdir()
    (tmp_path / device).touch()
    monkeypatch.setattr(gpu, "DEVICE_FOLDER", tmp_path)
    monkeypatch.setattr(gpu.sys, "platform", "linux")
    monkeypatch.setattr(os, "environ", {"SDL_RENDER_DRIVER": chosen})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(sdl, "opengl_renderer", lambda: renderer)
    monkeypatch.setattr(texture_painter, "Renderer", lambda window, **_: Renderer(window, accelerated=False))
    window = pygame.Window(size=(64, 64))
    painter = gpu.painter_for(window)
    assert painter.has_gpu == has_gpu
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == (None if has_gpu else "0")
    painter.close()
    window.destroy()


@pytest.mark.parametrize("was_maximised", [True, False])
def test_after_fullscreen_the_window_is_as_it_was(driver, monkeypatch, was_maximised):
    monkeypatch.setattr(sdl, "is_maximised", lambda window: was_maximised)
    monkeypatch.setattr(driver.display, "window", window := Mock())
    driver.display.set_fullscreen(True)
    driver.display.set_fullscreen(False)
    assert (window.minimum_size, window.maximize.called) == (MINIMUM_SIZE, was_maximised)
    monkeypatch.undo()
