// node rig.js BOOTROM FLASH [plain]: boots the board, then obeys a line of JSON at a time.
//   {"pin": 15, "ms": 80} holds a button down for that long; {"ms": 500} only waits.
// The boot and each line get one line back, once the program rests. Times are the board's own.
"use strict";
const fs = require("fs");
const readline = require("readline");
const { USBCDC } = require("rp2040js");
const { Board } = require("./board");
const { Oled } = require("./oled");

const BUTTON_PINS = [8, 9, 10, 11, 12, 13, 14, 15];
const STEP_MS = 1, GLANCE_MS = 10, REST_MS = 200, PATIENCE_MS = 30000, LONGEST_SCAN_MS = 20;

const [bootrom, flash, plain] = process.argv.slice(2);
const board = new Board(fs.readFileSync(bootrom), fs.readFileSync(flash), plain === "plain");

// A refresh is many transfers, with no Python call between them. `frames` has the end of each.
// `verdictAt` is the place among them of the last that changed the middle of the screen.
const MIDDLE = [3 * 128, 4 * 128];
let frames = [], verdictAt = 0, middle = Buffer.alloc(0), callsAtChange = -1, printed = "", started = null;
const oled = new Oled(board.chip, () => {
  if (board.calls === callsAtChange) frames.pop();
  frames.push(board.now);
  callsAtChange = board.calls;
  const rows = Buffer.from(oled.pages.slice(...MIDDLE));
  if (!rows.equals(middle)) [middle, verdictAt] = [rows, frames.length - 1];
});
const serial = new USBCDC(board.chip.usbCtrl);
serial.onSerialData = (data) => { printed += Buffer.from(data).toString("latin1"); };
serial.onDeviceConnected = () => { started ??= board.now; }; // just before code.py starts

function answer(since) {
  let busyUntil = board.now;
  while (board.now - Math.max(busyUntil, frames.at(-1) ?? 0) < REST_MS && board.now - since < PATIENCE_MS) {
    if (!board.callStack) board.findCallStack();
    if (board.run(GLANCE_MS) < GLANCE_MS / 4) busyUntil = board.now;
  }
  console.log(JSON.stringify({
    frames: frames.filter((time) => time >= since).map((time) => Math.round(time - since)),
    middle: Math.round((frames[verdictAt] ?? since) - since),
    busy: Math.round(busyUntil - since),
    call_stack: board.deepestCall,
    printed: Buffer.from(printed, "latin1").toString(),
    pixels: Buffer.from(oled.pages).toString("hex"),
  }));
  [frames, verdictAt, printed] = [[], 0, ""];
}

function obey({ pin, ms }) {
  board.run(board.random() * LONGEST_SCAN_MS); // so that presses fall anywhere in the key scan
  const since = board.now, button = board.chip.gpio[pin];
  button?.setInputValue(false);
  board.run(ms);
  button?.setInputValue(true);
  answer(since);
}

for (const pin of BUTTON_PINS) board.chip.gpio[pin].setInputValue(true);
while (started === null && board.now < PATIENCE_MS) board.run(STEP_MS);
answer(started ?? 0);
readline.createInterface({ input: process.stdin }).on("line", (line) => obey(JSON.parse(line)));
