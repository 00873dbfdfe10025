"""The whole solo deck for a scenario."""

from dataclasses import dataclass

from generator.core.forces import Unit
from generator.core.scenario import Scenario
from generator.solo.contacts import Contacts, deal_contacts
from generator.solo.events import Event, deal_events
from generator.solo.orders import Order, deal_orders
from generator.solo.roles import Duty, duties

MOST_UNITS = 60


@dataclass(frozen=True)
class Deck:
    seed: int
    orders: tuple[Order, ...]
    duties: dict[Unit, Duty]
    events: tuple[Event, ...]
    contacts: Contacts


def deal(scenario: Scenario) -> Deck | None:
    """None if the enemy has more units than one player could run from cards."""
    enemy, seed = scenario.solo.enemy, scenario.solo.seed
    if enemy and len(enemy.units) > MOST_UNITS:
        return None
    orders, roles = deal_orders(scenario, enemy, seed), duties(scenario, enemy) if enemy else {}
    return Deck(seed, orders, roles, deal_events(scenario, seed), deal_contacts(scenario, seed))
