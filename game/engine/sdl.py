"""The few calls into SDL that pygame does not offer."""

import ctypes
import math
import os
import struct
from collections.abc import Sequence

import pygame

INIT_AUDIO = 0x10
AUDIO_S16 = 0x8010
WINDOW_MAXIMIZED = 0x80
GL_RENDERER = 0x1F01

# Outside Windows, a symbol is also looked for in the libraries that a module is linked to.
library = ctypes.CDLL("SDL2.dll" if os.name == "nt" else pygame.base.__file__)
library.SDL_GetWindowFromID.restype = ctypes.c_void_p
library.SDL_GL_GetCurrentContext.restype = ctypes.c_void_p
library.SDL_GL_GetProcAddress.restype = ctypes.c_void_p


def wait_for_event(seconds: float) -> bool:
    """Whether one is waiting, which stays in the queue. pygame's own wait polls 1,000 times a second."""
    return bool(library.SDL_WaitEventTimeout(None, math.ceil(seconds * 1000)))


def layout_has_key(key: int) -> bool:
    return bool(library.SDL_GetScancodeFromKey(key))


def has_sound_device(rate: int, buffer: int) -> bool:
    """Other threads run on while this finds out, as they do not in pygame's `mixer.init`."""
    if library.SDL_InitSubSystem(INIT_AUDIO):
        return False
    wanted = struct.pack("iHBBHHIPP", rate, AUDIO_S16, 2, 0, buffer, 0, 0, 0, 0)  # an SDL_AudioSpec
    device = library.SDL_OpenAudioDevice(None, 0, wanted, None, 0)
    library.SDL_QuitSubSystem(INIT_AUDIO)  # which closes it
    return bool(device)


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    """Like `flip`, for only these parts of the window's surface."""
    rectangles = b"".join(struct.pack("4i", *area) for area in areas)
    library.SDL_UpdateWindowSurfaceRects(_pointer(window), rectangles, len(areas))


def is_maximised(window: pygame.Window) -> bool:
    return bool(library.SDL_GetWindowFlags(_pointer(window)) & WINDOW_MAXIMIZED)


def refresh_rate(window: pygame.Window) -> int:
    """Of the screen that the window is on, or 0 if it is not known."""
    mode = ctypes.create_string_buffer(32)  # an SDL_DisplayMode: format, width, height, rate and a pointer
    library.SDL_GetCurrentDisplayMode(library.SDL_GetWindowDisplayIndex(_pointer(window)), mode)
    return int(struct.unpack_from("4i", mode)[3])


def opengl_renderer() -> str:
    """The name of whatever does OpenGL's drawing, or "" if OpenGL is not in use."""
    address = library.SDL_GL_GetCurrentContext() and library.SDL_GL_GetProcAddress(b"glGetString")
    name = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)(address)(GL_RENDERER) if address else None
    return (name or b"").decode(errors="replace")


def _pointer(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))
