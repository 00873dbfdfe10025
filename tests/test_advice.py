"""A first roster in ordinary words gets a mend that works."""

import pytest
from inputs import assert_only, errors_in, figures_of, one_unit, write

import generator


@pytest.mark.parametrize("line", ["Sergeant with Sten", "Sergeant (Sten)", "1 Sergeant, Sten"])
def test_a_man_and_his_weapon_are_given_the_whole_line_to_write(tmp_path, line):
    mended = "{name: Sergeant, weapons: [Sten], leader: true}"
    assert_only(errors_in(write(tmp_path, one_unit("figures:", f"  - {line}"))), 5, mended)
    assert figures_of(generator.load(write(tmp_path, one_unit(f"figures: [{mended}]"))).units[0]) == ["1 smg"]


def test_kit_that_the_rules_ignore_is_named_as_such(tmp_path):
    assert_only(errors_in(write(tmp_path, one_unit("figures: [2x Garand and grenades]"))), 4, "grenades", "no effect")


@pytest.mark.parametrize(("cell", "column"), [("Sergeant with Sten", "headed name"), ("StuG III", "headed vehicle")])
def test_a_sheet_is_advised_in_columns(tmp_path, cell, column):
    sheet = write(tmp_path, f"unit,count,weapon\nHQ,1,{cell}\n", "roster.csv")
    assert_only(errors_in(sheet, rules="fast-ww2"), 2, column)


def test_a_sergeant_who_is_not_marked_as_a_leader_is_noticed(tmp_path):
    roster = write(tmp_path, one_unit("figures: [{name: Sgt Hale, weapons: [Sten]}]"))
    assert "Give Sgt Hale leader: true" in generator.load(roster).warnings[0].hint
    assert not generator.load(write(tmp_path, one_unit("figures: [Sten]"))).warnings
