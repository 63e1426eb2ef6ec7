import pygame

from game.core.player.preferences import HIGH_CONTRAST
from game.core.rules import TICKS_PER_SECOND
from game.modes.cubes import BLOGGLE, LOGGLE
from game.modes.cubes.screen.bloggle import PENCIL, TIMER
from game.modes.cubes.screen.lanterns import lantern_at
from game.modes.cubes.screen.sand_timer import SAND

LETTERS = "stna perl vigd mchu"


def sand(driver):
    """How many pixels of it lie above the neck, and how many below."""
    picture, (x, y) = driver.picture(), TIMER
    size = [round(each * driver.display.scale) for each in (80, 78)]
    bulbs = (picture.subsurface(driver.pixel((x - 40, top)), size) for top in (y - 78, y))
    return [pygame.mask.from_threshold(bulb, SAND, (30, 30, 40)).count() for bulb in bulbs]


def luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in pygame.Color(colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_the_sand_runs_out_and_high_contrast_has_none(driver):
    driver.start(BLOGGLE, letters=LETTERS)
    above, below = sand(driver)
    assert above > 5 * below
    driver.session.ticks += 165 * TICKS_PER_SECOND
    above, below = sand(driver)
    assert below > 5 * above > 0
    driver.app.change(HIGH_CONTRAST, True)
    assert sand(driver) == [0, 0] and "0:15" in driver.text_shown()


def test_a_word_in_a_race_puts_sand_back(driver, keyboard):
    driver.start(BLOGGLE, letters=LETTERS, options={"bloggle.clock": "race"})
    before, _ = sand(driver)
    keyboard.enter("stern")
    driver.picture()
    driver.wait(2)
    assert sand(driver)[0] > before


def test_every_ink_can_be_read_on_the_pad(driver):
    screen = driver.start(BLOGGLE, letters=LETTERS)
    darkest_paper = luminance(driver.colour_at(screen.hud.words.list.row_box(3).column(-8, 8).centre))
    assert min((darkest_paper + 0.05) / (luminance(ink) + 0.05) for ink in PENCIL) >= 4.5


def test_the_fifth_word_of_a_length_lights_its_lantern_alone(driver, keyboard):
    def lit():
        glass = {length: lantern_at(length) for length in (3, 4, 5)}
        return [n for n, (x, y) in glass.items() if luminance(driver.colour_at((x + 11, y - 11))) > 0.4]

    driver.start(LOGGLE, letters=LETTERS)
    for word in ("step", "pets", "pest", "rest"):
        keyboard.enter(word)
    assert lit() == [] and "0/5 4 4/5" in driver.text_shown()
    keyboard.enter("gird")
    driver.wait(2)
    assert lit() == [4] and "0/5 4 +20" in driver.text_shown()
