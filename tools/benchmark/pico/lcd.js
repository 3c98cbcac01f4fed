// Waveshare's Pico-LCD-1.3: an ST7789 on SPI1, with its glass on the first 240 of the chip's 320 rows.
"use strict";
const { GPIOPinState } = require("rp2040js");

const COMMAND = 8, SELECT = 9, CLOCK = 10, DATA = 11, RESET = 12, BACKLIGHT = 13; // pins
const SPI_FUNCTION = 1, PWM_FUNCTION = 4, FASTEST_HERTZ = 62.5e6;
const SIDE = 240, ROWS = 320;
const SOFT_RESET = 0x01, WAKE = 0x11, INVERT = 0x21, SWITCH_ON = 0x29;
const SET_COLUMNS = 0x2a, SET_ROWS = 0x2b, PIXELS_FOLLOW = 0x2c, MORE_PIXELS = 0x3c;
const SET_ORDER = 0x36, SET_DEPTH = 0x3a;
const FLIP_ROWS = 0x80, FLIP_COLUMNS = 0x40, EXCHANGE = 0x20, BLUE_FIRST = 0x08, SIXTEEN_BITS = 5;
// Milliseconds, from the data sheet: the rest after a reset or a waking, and that between the two.
const REST = 5, RESET_TO_WAKE = 120;
const MIDDLE = [104, 120]; // rows in which a verdict stands

class Lcd {
  // `onChange` is called at the end of each transfer that changed what it shows.
  constructor(chip, onChange) {
    this.pins = chip.gpio;
    this.clock = chip.clock;
    this.pwm = chip.pwm.channels[BACKLIGHT >> 1];
    // As seen with the stick on the left: RGB565, high byte first. It starts as noise would, not black.
    this.glass = Buffer.alloc(2 * SIDE * SIDE, 0x5a);
    this.busMs = 0; // for which the bus has carried bytes
    this.onChange = onChange;
    this.reset();
    this.listenToBus(chip.spi[1], chip.clock);
    this.pins[RESET].addListener((level) => level === GPIOPinState.Low && this.reset());
    this.pins[SELECT].addListener(() => this.report());
    const write = chip.pwm.writeUint32.bind(chip.pwm);
    chip.pwm.writeUint32 = (at, value) => {
      write(at, value);
      this.report();
    };
  }

  reset() {
    this.given = { [SET_COLUMNS]: [0, 0, 0, 239], [SET_ROWS]: [0, 0, 1, 63], [SET_ORDER]: [0], [SET_DEPTH]: [6] };
    this.command = 0;
    this.resetAt = this.restsFrom = this.clock.nanos / 1e6;
  }

  checkRest(command) {
    const now = this.clock.nanos / 1e6;
    const isEarly = now < this.restsFrom + REST || command === WAKE && now < this.resetAt + RESET_TO_WAKE;
    if (isEarly && command !== SOFT_RESET) throw new Error(`the display is not ready for command ${command}`);
    if (command === WAKE) this.restsFrom = now;
  }

  get isOn() {
    const isLit = this.pins[BACKLIGHT].functionSelect === PWM_FUNCTION && this.pwm.cc >>> 16 > 0;
    return isLit && WAKE in this.given && SWITCH_ON in this.given;
  }

  get takesPixels() { return this.command === PIXELS_FOLLOW || this.command === MORE_PIXELS; }

  get shown() { return this.isOn ? this.glass : Buffer.alloc(this.glass.length); }

  get middle() { return this.shown.subarray(...MIDDLE.map((row) => 2 * SIDE * row)); }

  report() {
    const { isOn } = this;
    if (isOn !== !!this.wasOn || isOn && this.hasChanged) this.onChange();
    [this.wasOn, this.hasChanged] = [isOn, false];
  }

  // Each byte takes its time at the rate that the program set. Where data is read on a clock's first
  // edge, as in mode 0, the RP2040 also rests for a bit and a half between bytes.
  listenToBus(bus, clock) {
    let sending = 0;
    const isLow = (pin) => this.pins[pin].value === GPIOPinState.Low;
    const timer = clock.createAlarm(() => {
      const isWired = this.pins[CLOCK].functionSelect === SPI_FUNCTION && this.pins[DATA].functionSelect === SPI_FUNCTION;
      const [polarity, phase] = [bus.control0 >> 6 & 1, bus.control0 >> 7 & 1];
      const isLegible = polarity === phase && bus.clockFrequency <= FASTEST_HERTZ;
      if (isWired && isLegible && isLow(SELECT) && !isLow(RESET)) this.receive(sending, isLow(COMMAND));
      bus.completeTransmit(0);
    });
    bus.onTransmit = (byte) => {
      const nanos = (bus.control0 >> 7 & 1 ? 8 : 9.5) * 1e9 / bus.clockFrequency;
      sending = byte;
      this.busMs += nanos / 1e6;
      timer.schedule(nanos);
    };
  }

  receive(byte, isCommand) {
    if (isCommand) {
      this.checkRest(byte);
      if (byte === SOFT_RESET) this.reset();
      if (byte === MORE_PIXELS && !this.takesPixels) throw new Error("there are no pixels to go on from");
      [this.command, this.given[byte]] = [byte, []];
      if (byte === PIXELS_FOLLOW) [this.window, this.written] = [[SET_COLUMNS, SET_ROWS].flatMap((which) => this.span(which)), 0];
    } else if (!this.takesPixels) {
      this.given[this.command]?.push(byte);
    } else if (this.written++ % 2) {
      this.draw((this.written >> 1) - 1, this.highByte << 8 | byte);
    } else {
      this.highByte = byte;
    }
  }

  span(command) {
    const bytes = Buffer.from(this.given[command]);
    return [bytes.readUInt16BE(0), bytes.readUInt16BE(2)];
  }

  draw(place, colour) {
    const [left, right, top, bottom] = this.window, [order] = this.given[SET_ORDER], width = right - left + 1;
    if ((this.given[SET_DEPTH][0] & 7) !== SIXTEEN_BITS) throw new Error("the display is not set to 16 bits");
    let column = left + place % width, row = top + Math.floor(place / width) % (bottom - top + 1);
    if (order & EXCHANGE) [column, row] = [row, column];
    if (order & FLIP_COLUMNS) column = SIDE - 1 - column;
    if (order & FLIP_ROWS) row = ROWS - 1 - row;
    if (order & BLUE_FIRST) colour = colour >> 11 | colour & 0x7e0 | (colour & 31) << 11;
    if (!(INVERT in this.given)) colour ^= 0xffff; // this glass shows true colours only when inverted
    if (Math.min(column, row) < 0 || Math.max(column, row) >= SIDE) return;
    // Waveshare's example draws upright with EXCHANGE and FLIP_COLUMNS, and no offset.
    const at = 2 * ((SIDE - 1 - column) * SIDE + row);
    this.hasChanged ||= this.glass.readUInt16BE(at) !== colour;
    this.glass.writeUInt16BE(colour, at);
  }
}

module.exports = { Lcd };
