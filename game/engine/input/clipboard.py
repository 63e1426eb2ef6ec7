"""The system's clipboard, where there is one."""

import pygame

LONGEST_PASTE = 10_000


def put(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def get() -> str:
    try:
        return pygame.scrap.get_text()[:LONGEST_PASTE]
    except (pygame.error, UnicodeError):
        return ""
