"""The chips on a board's buses, as far as Adafruit's drivers look into them."""

import errno
import struct
from collections.abc import Callable


class Oled:
    """Follows the commands that turn the panel on and off."""

    ON, OFF = 0xAF, 0xAE
    COMMAND_FOLLOWS = 0x80

    def __init__(self) -> None:
        self.on = True

    def command(self, command: int) -> None:
        if command in (self.ON, self.OFF):
            self.on = command == self.ON

    def write(self, data: bytes) -> None:
        if data[:1] == bytes([self.COMMAND_FOLLOWS]):
            self.command(data[1])

    def read(self, count: int) -> bytes:
        return bytes(count)


class Lcd:
    """An ST7789, which shows nothing until it is both awake and switched on."""

    RESET, WAKE, SWITCH_ON, PIXELS_FOLLOW = 0x01, 0x11, 0x29, 0x2C

    def __init__(self) -> None:
        self._heard: set[int] = set()
        self.on_pixels: Callable[[], None] = lambda: None

    def command(self, command: int) -> None:
        if command == self.RESET:
            self._heard.clear()
        elif command == self.PIXELS_FOLLOW:
            self.on_pixels()
        self._heard.add(command)

    @property
    def on(self) -> bool:
        return self._heard >= {self.WAKE, self.SWITCH_ON}


class Registers:
    def __init__(self) -> None:
        self.registers = bytearray(256)
        self.pointer = 0

    def write(self, data: bytes) -> None:
        if data:
            self.pointer = data[0]
            self.registers[self.pointer : self.pointer + len(data) - 1] = data[1:]

    def read(self, count: int) -> bytes:
        return bytes(self.registers[self.pointer : self.pointer + count])


class Lis3dh(Registers):
    WHO_AM_I, CONTROL_4, OUTPUT = 0x0F, 0x23, 0x28
    AUTO_INCREMENT = 0x80
    COUNTS_PER_G = (16384, 8192, 4096, 1365)
    AT_REST = (0, 0, 1000)

    def __init__(self) -> None:
        super().__init__()
        self.registers[self.WHO_AM_I] = 0x33
        self.milli_g = self.AT_REST

    def read(self, count: int) -> bytes:
        per_g = self.COUNTS_PER_G[self.registers[self.CONTROL_4] >> 4 & 3]
        counts = [max(-32768, min(32767, axis * per_g // 1000)) for axis in self.milli_g]
        struct.pack_into("<hhh", self.registers, self.OUTPUT, *counts)
        self.pointer &= ~self.AUTO_INCREMENT
        return super().read(count)


class Max17048(Registers):
    CHARGE, VERSION = 0x04, 0x08
    RESET = b"\xfe\x54\x00"

    def __init__(self) -> None:
        super().__init__()
        self.registers[self.VERSION + 1] = 0x12

    def set_charge(self, percent: int) -> None:
        self.registers[self.CHARGE] = percent

    def write(self, data: bytes) -> None:
        if data == self.RESET:
            # The chip resets before it can acknowledge, and its driver insists on that.
            raise OSError(errno.EIO, "Input/output error")
        super().write(data)
