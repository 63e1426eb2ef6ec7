"""The shopkeeper, who teaches the run a line at a time, and says why a sale is refused."""

from itertools import cycle

from game.activities.run import pictures
from game.activities.run.campaign import Campaign
from game.activities.run.counter import TOO_DEAR
from game.activities.run.progress import is_first_time
from game.activities.run.state import CHARM_SLOTS, Run
from game.core.rules import Refusal
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Turned
from game.engine.geometry import Box
from game.engine.tween import Timer, spring
from game.i18n import N_, tr, tr_n
from game.ui import theme
from game.ui.shapes import draw_plate, icon, plate
from game.ui.widgets.widget import Widget

BUBBLE, HEIGHT, COUNTER_TOP = Box(40, 88, 268, 140), 162, 400
PAPER, REFUSING = "#fff6e4", "#ffd0d4"

LESSONS = {
    "tickets": N_("Welcome! Rounds pay tickets, and tickets buy charms, which make your words score more."),
    "scoring": N_(
        "Score is letters × mult. Tiles give letter points, and length gives mult. Charms raise both."
    ),
    "offers": N_("Pick a game below, and reach its target or lose a heart. The harder one pays more."),
    "order": N_("Charms act from left to right. Put those that add mult before those that multiply it."),
    "keeper": N_("Every third round has a keeper, with a twist. Read it below, and shop to suit."),
}
SMALL_TALK = (
    N_("Pass a round early, and what is left over pays tickets."),
    N_("Nothing you fancy? A restock brings out new prizes."),
    N_("Targets climb fast. A charm that multiplies keeps up best."),
    N_("A gilded letter takes no room, and you can gild it again."),
    N_("Charms that grow are best bought early."),
    N_("Look for the words that your charms like, not only for long ones."),
)


def greeting(run: Run) -> str:
    if run.outcomes and not run.outcomes[-1].is_passed:
        if run.hearts == 1:
            return tr("One heart left. This is no time to save your tickets.")
        return tr("Bad luck! Have another go at that round, on a new deal.")
    if run.faces_keeper:
        return tr("The keeper is next. Mind the twist!")
    if not run.charms:
        return tr("Bare words will not take you far. How about a charm?")
    if len(run.charms) == CHARM_SLOTS and run.stage % 2:
        return tr("A full row! I will gladly take one back, for something better.")
    return tr(SMALL_TALK[(run.seed + len(run.outcomes)) % len(SMALL_TALK)])


class Shopkeeper(Widget):
    """Picking the shopkeeper or the speech bubble brings the next line."""

    id = "shopkeeper"
    radius = 18

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(BUBBLE._replace(h=COUNTER_TOP - BUBBLE.y - 16), "shopkeeper")
        self.line = ""
        self.is_teaching = self._is_refusing = False
        self._campaign = campaign
        self._advice = cycle([*[*LESSONS.values()][1:], *SMALL_TALK])
        self._nod = Timer(campaign.app.stage.timeline, 0.25)

    @property
    def cursor_box(self) -> Box:
        return BUBBLE

    def say(self, line: str, is_refusing: bool = False) -> None:
        self.line, self._is_refusing, self.is_teaching = line, is_refusing, False
        self._nod.start()

    def refuse(self, refusal: Refusal, price: int) -> None:
        short = price - self._campaign.run.tickets
        line = tr_n(
            "You need {count} more ticket for that.", "You need {count} more tickets for that.", short
        )
        self.say(line if refusal is TOO_DEAR else refusal.text, is_refusing=True)
        self._campaign.app.stage.audio.play("refused")

    def teach(self, *topics: str) -> bool:
        """The first of those lessons that is due, and new to the player. Returns whether there was one."""
        run = self._campaign.run
        is_due = {"order": len(run.charms) > 1, "keeper": run.stage > 0}
        for topic in topics or LESSONS:
            if is_due.get(topic, True) and is_first_time(self._campaign.app, f"counter {topic}"):
                self.say(tr(LESSONS[topic]))
                self.is_teaching = True
                return True
        return False

    def greet(self) -> None:
        if not self.teach():
            self.say(greeting(self._campaign.run))

    def activate(self) -> None:
        self._campaign.app.stage.audio.play("press")
        if not self.teach():
            self.say(tr("Ask me again any time. Good luck!") if self.is_teaching else tr(next(self._advice)))

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        x, dip = BUBBLE.centre[0], 6 * (1 - spring(self._nod.progress))
        canvas.draw(pictures.shopkeeper(HEIGHT), (x - 40, COUNTER_TOP - HEIGHT / 2 + dip))
        if not self.line:
            return
        paper = REFUSING if self._is_refusing else "#ffffff" if is_hot else PAPER
        canvas.draw(Turned(plate(20, 20, 3, paper), 45), (x - 40, BUBBLE.bottom - 2))
        draw_plate(canvas, BUBBLE, self.radius, paper)
        style = theme.NOTE.sized(18).tinted(theme.DARK)
        canvas.paragraph(self.line, BUBBLE.inset(12, 8), style, CENTRE, is_centred=True)
        if self.is_teaching:
            more = Box(BUBBLE.right - 88, BUBBLE.bottom + 20, 84, 30)
            draw_plate(canvas, more, 15, theme.GOLD)
            canvas.text(tr("Next"), more.column(6, 56), style.sized(16), CENTRE)
            canvas.draw(icon("right", 18, theme.DARK), more.column(-26, 20).centre)
