"""Lets the stand-ins see which screen the gadget opens, and hear it complain."""

import sys

__import__("knucklebone_app.main")
module = sys.modules.get("knucklebone_app.loop") or sys.modules["knucklebone_app.main"]
module.print = sys.modules["stand_ins"].complain  # type: ignore[attr-defined]
module = sys.modules.get("knucklebone_app.heap.room") or sys.modules["knucklebone_app.main"]
module.print = sys.modules["stand_ins"].complain  # type: ignore[attr-defined]
for name in module.__dict__:
    table = module.__dict__[name]
    if type(table) is dict and "menu" in table and "message" in table:
        setattr(module, name, sys.modules["stand_ins"].Routes(table))
module.__import__ = sys.modules["stand_ins"].import_and_collect  # type: ignore[attr-defined]
