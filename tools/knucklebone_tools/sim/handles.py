"""What the simulator and the page ask of a gadget, and no board does."""

from importlib import import_module
from types import ModuleType
from typing import Any


def _app(module: str) -> Any:
    """Each power-on imports the app anew, so its modules are looked up when they are wanted."""
    return import_module(f"knucklebone_app.{module}")


class Handles:
    """A mixin for the app's `Gadget`."""

    desk: Any
    screen: Any
    session: Any

    @property
    def on_roll_screen(self) -> bool:
        return bool(self.screen) and self.session.place.route == "roll"

    @property
    def rolls(self) -> int:
        return self.session.history.count

    def save_now(self) -> None:
        self.session.state.save()

    def save_evening(self) -> None:
        self.session.state.store.save(_app("session.evening").payload_of(self.session))

    def spoken(self) -> str:
        """The last roll in a sentence, for a screen reader."""
        entry = _app("play.entries").Entry(self.desk, self.rolls)
        return ". ".join(text for text in (entry.title, entry.verdict, entry.detail) if text)

    def start_in(self: Any, system: str) -> None:
        """Open a system at once. A mistake in it is raised, not shown."""
        library = _app("storage.library")
        if system == "plain-dice":
            system = library.PLAIN_DICE
        self._go(_app("screens.systems").playing(system))
        while not (self.screen and self.screen.listening):
            self.step()
            if self._error and not isinstance(self._error, library.Unread):
                raise self._error


def add_handles(loop: ModuleType) -> None:
    """To the app's `loop`, just imported."""
    vars(loop)["Gadget"] = type("Gadget", (loop.Gadget, Handles), {})
