"""Fake hosts round one table."""

from support.host import FakeHost
from support.wifi import FakeWifi
from trimato_ui.session.table_view import Phase


def code_on(host):
    (code,) = [node.attrs["data-code"] for node in host.nodes if "data-code" in node.attrs]
    return code


class Party:
    """A middle with this match, and a phone for each of these seats."""

    def __init__(self, match, *seats, **state):
        self.wifi = FakeWifi()
        self.middle = self.device().start(match, **state)
        self.phones = {}
        for seat in seats:
            self.pair(seat)
        if self.middle.buttons("Back to the game"):
            self.middle.click("Back to the game")

    @property
    def match(self):
        return self.middle.table.match

    def device(self):
        host = FakeHost()
        host.wifi, host.device = self.wifi, "phone"
        return host

    def invite(self, seat):
        if not self.middle.having("invited"):
            self.middle.click("Menu").click("Use your own phones")
        chip = self.middle.having("invited")[0].children[self.middle.table.people.index(seat)]
        chip.attrs.get("on-click", lambda: None)()
        self.wifi.deliver()
        return code_on(self.middle)

    def answer(self, invitation, phone=None):
        phone = phone or self.device()
        phone.go(invitation.partition("#")[2])
        phone.wait()
        self.wifi.deliver()
        return phone

    def paste(self, code):
        self.middle.enter("Paste the code", code)
        self.wifi.deliver()

    def pair(self, seat, phone=None):
        self.phones[seat] = phone = self.answer(self.invite(seat), phone)
        self.paste(code_on(phone))
        return phone.click("I am")

    def end(self, seat):
        """The phone's end of its connection."""
        return self.wifi.end_of(self.phones[seat])

    def settle(self, seconds=0.6):
        self.wifi.deliver()
        self.middle.wait(seconds)
        self.wifi.deliver()

    def play(self, random):
        """The next step of the game, on whichever device it falls to."""
        table = self.middle.table
        if table.phase is Phase.REVEAL:
            host = random.choice([self.middle, *self.phones.values()])
            host.click(host.having("onward")[0].text)
        elif table.phase is Phase.COVERED:
            self.middle.click("I am")
        elif table.phase is not Phase.BOT:
            take_turn(self.middle if table.phase is Phase.TURN else self.phones[self.match.to_move], random)
        self.settle(5 if table.phase is Phase.BOT else 0)


def take_turn(host, random):
    """By taps on what the screen offers."""
    if host.hits("slot"):
        while "disabled" in host.having("command")[0].attrs:
            host.tap("slot", random.randrange(4), wait=False)
    for tile in host.hits("tile"):
        if not host.hits("place") and tile.secret_label.endswith("fits"):
            host.tap(*tile.intent, wait=False)
    if places := host.hits("place"):
        host.tap(*random.choice(places).intent, wait=False)
    else:
        host.click(host.having("command")[0].text, wait=False)
