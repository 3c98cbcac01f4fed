"""Which modules share a file on the drive. A chunk loads whole, after the chunks that it imports.

Each import costs a board a collection of garbage, and each chunk its heap until the next clear. So
what is used together goes together. `python -m tools.benchmark.chunks` weighs the result.
"""

from string import ascii_lowercase

from .sources import APP, BOARDS, ENGINE

# The engine's hold none of the gadget's code, as its public functions must work without one.
_ENGINE = {
    "base": "errors chunks paths roll.sources",
    "model": "model.system model.setting model.expression model.packed pack",
    "chance_rule": "model.chance_rule",
    "engine": "plan.group plan.plan plan.step* roll.wording roll.result roll.roller",
    "special": "plan.options roll.chains roll.roles roll.best_of",
    "chances": "roll.chances roll.deck",
    "odds": "odds.sums odds.pool odds.job",
    "faces": "odds.faces",
    "kept": "odds.kept odds.varied",
    "key_sorts": "odds.key_sorts odds.alike odds.best_of",
    "ranked": "odds.ranked",
    "folds": "odds.folds",
    "long_sums": "odds.polynomials odds.running_sums",
    "notation": "model.dice_roll model.recipe*",
    "terms": "model.arithmetic",
    "words": "model.plain_words",
    "text": "catalog parse.text parse.tokens messages model.powers roll.large_numbers",
    "entries": "parse.entries",
    "rare_rolls": "roll.row_dice roll.keeping",
    "lookup": "lookup parse.presets parse.dice_sums",
    "parse_dice": "parse.dice_options parse.full_notation parse.two_ways parse.wrappers"
    " parse.unsupported",
    "more_lines": "parse.scoring_lines parse.recalls parse.chance_lines parse.own_faces"
    " parse.fight_lines parse.setting_labels parse.kept_dice",
    "rare_lines": "parse.rows parse.slips parse.throw_slips parse.best_lines",
    "parse_file": "parse.*",
}
_GADGET = {
    "main": "main loop memory routes screens.screen devices.buttons devices.hardware draw.style"
    " play.desk play.options play.power session.place session.session session.history"
    " session.evening storage.store storage.state storage.library storage.pack",
    "power_on": "power_on draw.surface session.resuming storage.loading",
    "reader": "storage.reader",
    "canvas": "draw.canvas draw.font draw.fine",
    "game": "play.game play.opening play.roll play.secrecy play.offers play.naming play.amounts",
    "roll": "screens.roll play.record",
    "roll_view": "screens.roll_view draw.roll draw.dials draw.verdict draw.dice draw.die_faces"
    " draw.shapes",
    "dice": "draw.crowd draw.pick",
    "summary": "play.odds_summary",
    "dials": "play.dice_dials",
    "plain_dice": "play.plain_dice",
    "counters": "play.counters",
    "again": "play.second_chance",
    "best_pick": "play.best_pick screens.weighing",
    "chances": "play.decks",
    "rare_rolls": "play.tables",
    "mob": "play.mob",
    "chart": "screens.chart draw.chart play.bars",
    "picks": "play.presets play.resetting",
    "grid": "screens.presets draw.grid play.side_rolls play.guest",
    "lists": "screens.listing screens.menu screens.message screens.options draw.lists",
    "systems": "screens.systems play.system_rows play.choosing",
    "history": "screens.history screens.more play.entries play.rolled_by_hand",
    "sheet": "screens.counters screens.saved_presets screens.state_full",
    "fairness": "screens.fairness play.chi_square draw.histogram"
    " screens.build_dice draw.built_dice",
    "fight": "screens.fight screens.turn screens.wounds play.aiming",
    "order": "play.fight",
    "muster": "screens.initiative screens.roster play.turn_order play.roster play.earlier_order",
    "attack": "screens.attack play.aim",
    "pick": "screens.pick_dice",
    "page": "screens.page draw.welcome",
    "labels": "draw.still_text",
    "reading": "screens.reading",
    "check": "screens.check play.check_list draw.check_page",
    # A clear keeps the chunks whose names start so.
    "devices_extra": "devices.sound devices.shake devices.accelerometer devices.*_speaker",
    "devices_sleep": "devices.light_sleep",
    "devices_pins": "devices.pin_settings",
}


def _file_names() -> dict[str, str]:
    """A board keeps each file's name for good, three times over. So most are a letter or two."""
    letters = [first + second for first in ("", "a", "b") for second in ascii_lowercase]
    letters.remove("as")
    names = dict(zip(_ENGINE | _GADGET, letters))
    return names | {chunk: chunk for chunk in names if chunk.startswith(("main", "devices"))}


FILE_NAMES = _file_names()


def chunks_for(board_id: str) -> dict[str, list[str]]:
    chunks: dict[str, list[str]] = {}
    for package, table in ((ENGINE, _ENGINE), (APP, _GADGET)):
        for chunk, modules in table.items():
            names = [f"{package}.{module}" for module in modules.split()]
            chunks.setdefault(f"{APP}.{FILE_NAMES[chunk]}", []).extend(names)
    chunks[f"{APP}.main"] += [APP, "adafruit_ticks"]
    chunks[f"{APP}.devices_extra"].append("adafruit_lis3dh")
    chunks[f"{BOARDS}.{board_id}"] = [f"{BOARDS}.*", f"{APP}.devices.*", "adafruit_*", "neopixel"]
    chunks[ENGINE] = [ENGINE, f"{ENGINE}.*"]
    return chunks
